// Package warmup shortens the command's start-up, when it is imported for that effect.
//
// jsonschema/v5 takes a third of a run on one template to initialise itself, and nothing can put that off. Go
// initialises this package just before it. So a spare core lints a template meanwhile and drops the findings. That
// pages the rules in, and builds the tables that the run is about to need.
package warmup

import (
	"context"
	_ "embed"
	"os"
	"runtime"
	"time"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/loader"
	"github.com/deploylint/deploylint/rules"
)

// typical stands in if the command line does not end in a small template.
//
//go:embed template.yaml
var typical []byte

const (
	// With manyArguments a run is too long to gain from it.
	manyArguments = 50
	// A template of more bytes would take all the time to parse.
	largest = 16 << 10
	// After this the run itself has begun, and needs the core.
	longest = 5 * time.Millisecond
)

func init() {
	if runtime.GOMAXPROCS(0) > 1 && len(os.Args) > 0 && len(os.Args) < manyArguments {
		go warm(os.Args[len(os.Args)-1])
	}
}

// warm ignores every fault, since the run meets those that matter and reports them.
func warm(argument string) {
	defer func() { _ = recover() }()
	ctx, cancel := context.WithTimeout(context.Background(), longest)
	defer cancel()
	_, _ = rules.Check(ctx, templateFor(argument), rules.Options{})
}

func templateFor(argument string) *loader.File {
	// The name rules out /dev/stdin and its like, which a first reading could use up.
	if info, err := os.Stat(argument); err == nil && paths.Searched(argument, false) && info.Size() <= largest {
		if file, err := loader.Load(argument); err == nil {
			return file
		}
	}
	file, _ := loader.Parse("template.yaml", typical) // a test lints it
	return file
}
