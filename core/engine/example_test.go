package engine_test

import (
	"context"
	"fmt"
	"log"
	"sync"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/engine"
)

// humanEngine is opened once: an engine is safe to share.
var humanEngine = sync.OnceValue(func() *engine.Engine {
	ctx := context.Background()
	source, err := bundle.Open(ctx, bundle.FromFS(human.Files()))
	if err != nil {
		log.Fatal(err)
	}
	e, err := engine.Open(ctx, source)
	if err != nil {
		log.Fatal(err)
	}
	return e
})

func ExampleEngine_Rank() {
	ranking, err := humanEngine().Rank(context.Background(), api.RankRequest{
		Query: api.Query{Terms: []string{"Arachnodactyly", "Ectopia lentis", "HP:0002616"}},
		View:  api.View{Limit: 1},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ranking.Rows[0].Rank, ranking.Rows[0].Symbol)
	// Output: 1 FBN1
}

// Text and files become a query as they do in the page and the command.
func ExampleEngine_Read() {
	ctx, e := context.Background(), humanEngine()
	reading, err := e.Read(ctx, api.ReadRequest{Field: api.TermsField, Text: "Arachnodactyly; no seizures; qwerty"})
	if err != nil {
		log.Fatal(err)
	}
	applied, err := cases.Apply(api.ApplyRequest{Readings: []api.Reading{reading}})
	if err != nil {
		log.Fatal(err)
	}
	query := applied.Case.Query
	fmt.Println("present:", query.Terms, "absent:", query.Excluded, "not understood:", query.Unread[0].Text)
	// Output: present: [HP:0001166] absent: [HP:0001250] not understood: qwerty
}

// An error's code says what the user can do about it.
func Example_errors() {
	query := api.Query{Diseases: []string{"ORPHA:84"}, Regions: []string{"chr6:15000000-30000000"}}
	_, err := humanEngine().Rank(context.Background(), api.RankRequest{Query: query})
	fmt.Println(api.AsError(err).Code)
	// Output: needs-assembly
}
