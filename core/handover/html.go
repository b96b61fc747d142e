package handover

import (
	"fmt"
	"html"
	"strings"
)

// page builds HTML. Only its own methods write markup, so that users' text stays text. html/template would add
// a megabyte to the page's engine.
type page struct{ strings.Builder }

// markup escapes every argument that is a string.
func (p *page) markup(format string, args ...any) {
	for i, arg := range args {
		if text, isText := arg.(string); isText {
			args[i] = html.EscapeString(text)
		}
	}
	fmt.Fprintf(p, format+"\n", args...)
}

func (p *page) heading(level int, text string) { p.markup("<h%d>%s</h%[1]d>", level, text) }

// paragraph is left out when it has no text.
func (p *page) paragraph(class, text string) {
	if text != "" {
		p.markup(`<p class="%s">%s</p>`, class, text)
	}
}

func (p *page) fact(label, text string) {
	if text != "" {
		p.markup("<p><b>%s</b> %s</p>", label, text)
	}
}

func (p *page) table(header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	p.markup("<table><thead><tr>")
	for _, cell := range header {
		p.markup("<th>%s</th>", cell)
	}
	p.markup("</tr></thead><tbody>")
	for _, row := range rows {
		p.markup("<tr>")
		for _, cell := range row {
			p.markup("<td>%s</td>", cell)
		}
		p.markup("</tr>")
	}
	p.markup("</tbody></table>")
}

// joined leaves out the parts that are empty.
func joined(separator string, parts ...string) string {
	var filled []string
	for _, part := range parts {
		if part != "" {
			filled = append(filled, part)
		}
	}
	return strings.Join(filled, separator)
}
