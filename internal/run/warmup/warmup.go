// Package warmup shortens the command's start-up, when it is imported for that effect.
//
// jsonschema/v5 takes a third of a run on one template to initialise itself, and nothing can put that off. Go
// initialises this package just before it. So a spare core lints a small template meanwhile, which pages the rules
// in and builds the tables that nearly every template needs.
package warmup

import (
	"context"
	_ "embed"
	"os"
	"runtime"

	"github.com/deploylint/deploylint/loader"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules"
)

//go:embed template.yaml
var template []byte

// With manyArguments a run is too long to gain from it.
const manyArguments = 50

func init() {
	if runtime.GOMAXPROCS(0) > 1 && len(os.Args) < manyArguments {
		go func() { _, _ = lint() }() // the user's own templates show any fault
	}
}

func lint() ([]report.Finding, error) {
	file, err := loader.Parse("template.yaml", template)
	if err != nil {
		return nil, err
	}
	return rules.Check(context.Background(), file, rules.Options{})
}
