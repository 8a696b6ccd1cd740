// Package batch turns a command line's paths into loaded templates, each with its settings, parameter
// values and earlier version, and works on them in parallel. Every command that reads templates uses it.
package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/internal/run/base"
	"github.com/deploylint/deploylint/internal/run/config"
	"github.com/deploylint/deploylint/internal/run/memory"
	"github.com/deploylint/deploylint/internal/run/params"
	"github.com/deploylint/deploylint/loader"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// unnamed is the name of standard input, unless the request gives it one.
const unnamed = "<stdin>"

// Request says which templates to work on, and what is known of them.
type Request struct {
	// Paths are files and folders. None means the working directory.
	Paths []string
	Stdin io.Reader
	// StdinName is the path that standard input is taken to have.
	StdinName string
	// Config is the config of every template. If it is empty, each has its nearest.
	Config     string
	Selection  config.Selection
	Parameters params.Sources
	// Regions, as the user wrote them, replace the config's.
	Regions []string
	// Schemas is a folder of resource provider schemas.
	Schemas string
	// Base is a git revision or a folder. With it, the result has Changes.
	Base string
	// SetApart lets a run on many files return changes that are Alone, which take little memory.
	SetApart bool
	// Parents adds the templates that nest one of the files in Paths.
	Parents Reach
	// Files, if set, is read in place of the disk.
	Files *loader.Files
	// Shared, if set, holds what earlier runs of a like request have read. Paths are then files, which may be
	// buffers that are not on disk.
	Shared *Workspace
	// Progress, if set, is called after each file, from any goroutine.
	Progress func(done, total int)
}

// Template is one template, ready for work. Work that rewrites the file puts the new one in File.
type Template struct {
	File     *loader.File
	Options  rules.Options
	Settings config.Settings
	// Children is set if the template was not asked for, and names those that it nests and that were.
	Children []string
}

// Result is the outcome of a batch. Its order depends on neither the order of the paths nor on timing.
type Result[T any] struct {
	// Values holds what the work returned for each template, in order of path.
	Values []T
	// Changes holds the templates that differ from the base, and the unchanged ones that a review needs.
	Changes []Change
	// Compared counts the templates that were held against an earlier version, the unchanged ones too.
	Compared int
	// Unchanged names those of them that are as they were, with their values and all that they nest.
	Unchanged []string
	// Unchecked says what could not be read or compared, though that is no failure.
	Unchecked []report.Unchecked
	// Inputs are the configs and parameter files that were read.
	Inputs []string
	// Rules describes the teams' own rules in those configs.
	Rules []report.Rule
	// Notes are for the user, and are no failure.
	Notes []string
	// Failures each cost one file, or a part of its results.
	Failures []error

	base *base.Base
}

// Close ends the reading of the base, from which the earlier sides of Changes get the files that they name.
func (r Result[T]) Close() {
	if r.base != nil {
		r.base.Close()
	}
}

// Run calls work for every template, on as many goroutines as there are processors, and keeps no
// template in memory but the changed ones. The value of work is kept even if it comes with an error.
// Run's own error means that nothing could be done. Otherwise close the result.
func Run[T any](ctx context.Context, request Request, work func(*Template) (T, error)) (_ Result[T], err error) {
	b, err := open(ctx, request)
	if err != nil {
		return Result[T]{}, err
	}
	result := Result[T]{base: b.base}
	defer func() {
		if err != nil {
			result.Close()
		}
	}()
	found := b.find(ctx)
	b.SetApart = b.SetApart && len(found.files) >= manyFiles

	values, outcomes := make([]T, len(found.files)), make([]outcome, len(found.files))
	InParallel(ctx, len(found.files), request.Progress, func(i int) {
		outcomes[i] = b.process(ctx, found.files[i], func(template *Template) (err error) {
			values[i], err = work(template)
			return err
		})
	})
	if err := ctx.Err(); err != nil {
		return Result[T]{}, err
	}

	result.Failures = found.failures
	excluded := false
	for i, o := range outcomes {
		if o.worked {
			result.Values = append(result.Values, values[i])
		}
		if o.compared && o.change == nil {
			result.Unchanged = append(result.Unchanged, found.files[i].name)
		}
		result.add(o)
		excluded = excluded || o.excluded
	}
	if b.base != nil {
		for _, o := range b.deletions(result.Changes) {
			result.add(o)
		}
		if b.withEarlierFiles(result.Changes); b.SetApart {
			rejoinNested(result.Changes)
		}
	}
	apps := b.unlintedApps(found.files)
	if len(result.Values)+len(result.Changes)+len(result.Unchecked)+len(result.Failures) == 0 && len(found.folders) > 0 && !excluded {
		return Result[T]{}, noTemplates(found.folders, apps)
	}
	// A config that is broken may hold the rule.
	if err := b.settings.CheckSelection(); err != nil && len(result.Failures) == 0 {
		return Result[T]{}, err
	}
	result.Rules = describe(b.settings.Rules())
	result.Unchecked = append(result.Unchecked, apps...)
	result.Notes = slices.Concat(result.Notes, b.settings.Notes(), b.parameters.Notes())
	result.Inputs = slices.Concat(b.settings.Files(), b.parameters.Files())
	return result, nil
}

func noTemplates(folders []string, apps []report.Unchecked) error {
	failures := []error{fmt.Errorf("no CloudFormation or SAM template in %s", strings.Join(folders, ", "))}
	for _, app := range apps {
		failures = append(failures, errors.New(app.String()))
	}
	return errors.Join(failures...)
}

func (r *Result[T]) add(o outcome) {
	if o.change != nil {
		r.Changes = append(r.Changes, *o.change)
	}
	if o.compared {
		r.Compared++
	}
	r.Unchecked = append(r.Unchecked, o.unchecked...)
	if o.note != "" {
		r.Notes = append(r.Notes, o.note)
	}
	// A broken config or parameter file fails every template that uses it, with the one error.
	if o.failure != nil && !slices.Contains(r.Failures, o.failure) {
		r.Failures = append(r.Failures, o.failure)
	}
}

// batch is one run of a request.
type batch struct {
	*Workspace
	base *base.Base
	// earlier resolves parameters as the base had them.
	earlier *params.Resolver
}

func open(ctx context.Context, request Request) (b *batch, err error) {
	b = &batch{}
	if request.Shared != nil {
		shared := *request.Shared
		shared.Request, b.Workspace = request, &shared
	} else if b.Workspace, err = NewWorkspace(request); err != nil {
		return nil, err
	}
	if len(b.Paths) == 0 {
		b.Paths = []string{"."}
	}
	b.StdinName = paths.Shown(cmp.Or(b.StdinName, unnamed))
	if b.Base != "" {
		targets := slices.Clone(b.Paths)
		if i := slices.Index(targets, Stdin); i >= 0 {
			targets[i] = b.StdinName
		}
		b.base, err = base.Open(ctx, b.Base, targets)
		b.earlier = b.parameters.Earlier(b.base.Read)
	}
	return b, err
}

// outcome is what became of one file.
type outcome struct {
	worked, excluded bool
	compared         bool
	change           *Change
	unchecked        []report.Unchecked
	note             string
	failure          error
}

func (b *batch) process(ctx context.Context, candidate candidate, work func(*Template) error) (o outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			o = outcome{failure: fmt.Errorf("%s: internal error: %v", candidate.name, cause)}
		}
	}()
	settings, settingsErr := b.settings.For(candidate.name)
	if settings.Excluded {
		return outcome{excluded: true}
	}
	file, err := b.load(ctx, candidate)
	switch {
	case errors.Is(err, loader.ErrNotTemplate) && settingsErr == nil:
		if b.base != nil && b.base.WasTemplate(candidate.name) {
			return uncompared(candidate.name, "it is no longer a template")
		}
		if candidate.named {
			o.note = "skipped " + err.Error()
		}
		return o
	case settingsErr != nil:
		return outcome{failure: settingsErr}
	case err != nil:
		return outcome{failure: paths.Failure("read", candidate.name, err)}
	}
	template, err := b.prepare(file, candidate.name, settings)
	if err != nil {
		return outcome{failure: err}
	}
	template.Children = candidate.children
	if candidate.stdin && b.StdinName == unnamed {
		template.Options.Files = nil // it has no folder
	}
	failure := work(template)
	if template.File != file {
		b.fileSet().Edited(candidate.name)
	}
	if b.base != nil {
		if o = b.compareTree(template); o.change != nil && b.SetApart {
			o.change.setApart()
		}
	}
	if o.failure != nil { // otherwise it stays the same error, by which a repeat is known
		failure = errors.Join(failure, o.failure)
	}
	o.worked, o.failure = true, failure
	return o
}

// InParallel calls work for each index below total, until ctx is cancelled.
func InParallel(ctx context.Context, total int, progress func(done, total int), work func(i int)) {
	var (
		next, done atomic.Int64
		workers    sync.WaitGroup
	)
	worker := func() {
		for i := int(next.Add(1)) - 1; i < total && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			work(i)
			finished := int(done.Add(1))
			if progress != nil {
				progress(finished, total)
			}
			memory.AfterFile(finished, total)
		}
	}
	for range min(total, runtime.GOMAXPROCS(0)) - 1 {
		workers.Go(worker)
	}
	worker()
	workers.Wait()
}
