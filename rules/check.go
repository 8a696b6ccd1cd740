package rules

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/deploylint/deploylint/internal/model/doubt"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/fileset"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/loader"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

// Check runs every rule on one template, and returns the findings in the order of the file, without those
// that the template suppresses. A broken template gives findings, not an error. An error means that ctx was
// cancelled, or that a rule has a bug, and then the other rules' findings are still returned.
// Check may be called from many goroutines at once, on the same file too.
func Check(ctx context.Context, file *loader.File, options Options) ([]report.Finding, error) {
	run, err := start(file, options)
	if err != nil {
		return nil, err
	}
	failures := judge(ctx, run)
	var findings []report.Finding
	if ctx.Err() == nil {
		failures = append(failures, contain(run.Stack.File, "the report", func() { findings = finish(run) }))
	}
	return findings, errors.Join(append(failures, ctx.Err())...)
}

// judge runs the rules that the template needs until ctx is cancelled, and returns their bugs. A team's own come after the built-in ones.
func judge(ctx context.Context, run *check.Run) []error {
	if own := run.Families[len(families):]; len(own) > 0 {
		return judgeBy(ctx, run, builtIn(), schedulesOf(own))
	}
	return judgeBy(ctx, run, builtIn())
}

func judgeBy(ctx context.Context, run *check.Run, all ...*schedules) (failures []error) {
	for now := range lastStage + 1 {
		switch now {
		case valueStage:
			run.DoubtKeys()
		case lastStage:
			run.DoubtValues()
		}
		for _, stages := range all {
			failures = append(failures, stages[now].judge(ctx, run)...)
		}
	}
	return failures
}

func start(file *loader.File, options Options) (run *check.Run, err error) {
	if file == nil {
		return nil, errors.New("no file to check")
	}
	parsed := (*tree.File)(file)
	err = contain(parsed, "the model", func() { run = options.run(stack.New(parsed, options.inputs())) })
	return run, err
}

func (o Options) run(s *stack.Stack) *check.Run {
	return &check.Run{Stack: s, Schemas: (*spec.Catalog)(o.Schemas), Families: o.families(), Files: (*fileset.Set)(o.Files), Suppressed: o.Suppressed}
}

// contain turns a panic into an error, so that one bug does not cost the user every other result.
func contain(file *tree.File, name string, step func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s: internal error in %s: %v", file.Path(), name, cause)
		}
	}()
	step()
	return nil
}

func init() { doubt.WrongKeys = doubtWrongKeys }

// judgesOfKeys holds the first stage with the General rules alone, since no other casts doubt on a key.
var judgesOfKeys = sync.OnceValue(func() *schedule {
	var judges []*check.Family
	for _, family := range families {
		general := *family
		general.Rules = slices.DeleteFunc(slices.Clone(family.Rules), func(rule *check.Rule) bool { return !rule.General })
		judges = append(judges, &general)
	}
	return &schedulesOf(judges)[shapeStage]
})

// doubtWrongKeys makes the keys that Check reports as wrong unknown to a review or a plan, which would take them for absent.
func doubtWrongKeys(s *stack.Stack, schemas *spec.Catalog) {
	run := &check.Run{Stack: s, Schemas: schemas, Families: families}
	// Check reports a rule's bug, which must not cost the review.
	_ = judgesOfKeys().judge(context.Background(), run)
	run.DoubtKeys()
}
