package api

// MaxLinkTables is how many tables of links a query may have.
const MaxLinkTables = 20

// NeedsLinks asks for a table that a query's Links name, to be added again.
const NeedsLinks Code = "needs-links"

// LinksRequest names a table of gene-disease links, whose bytes travel beside the request.
type LinksRequest struct {
	Name string `json:"name"`
}

// LinkTable reports on one of the user's tables of links.
type LinkTable struct {
	// Digest is what Query.Links names it by.
	Digest string `json:"digest"`
	Name   string `json:"name"`
	// Layout names its publisher.
	Layout string `json:"layout"`
	Rows   int    `json:"rows"`
	// Links counts the distinct ones, and NewLinks and NewDiseases those that the bundle lacks. Summary says so in words.
	Links       int    `json:"links"`
	NewLinks    int    `json:"newLinks"`
	NewDiseases int    `json:"newDiseases"`
	Summary     string `json:"summary"`
	// Unused counts the rows that cannot be used, and UnusedRows has the first 2,000.
	Unused     int         `json:"unused"`
	UnusedRows []UnusedRow `json:"unusedRows"`
	// Notes say what was read, and then count and name what was left out.
	Notes []string `json:"notes"`
}

// UnusedRow is a row that gave no link.
type UnusedRow struct {
	Line int    `json:"line"`
	Text string `json:"text"`
	// Problem is what the row has, such as "no disease".
	Problem string `json:"problem"`
}
