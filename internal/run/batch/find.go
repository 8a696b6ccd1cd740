package batch

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/internal/text/order"
	"github.com/deploylint/deploylint/internal/text/syntax"
	"github.com/deploylint/deploylint/loader"
)

// candidate is a file that may be a template.
type candidate struct {
	name string
	// named says that the user gave this very file, and so should hear if it is skipped.
	named, stdin bool
	// children is as in Template.
	children []string
}

type found struct {
	// files are sorted, and each is there once.
	files    []candidate
	folders  []string
	failures []error
}

func (b *batch) find(ctx context.Context) found {
	var (
		result found
		roots  []string
	)
	named, stdin, origin := map[string]bool{}, slices.Contains(b.Paths, Stdin), paths.WorkingDirectory()
	for _, path := range b.Paths {
		if path == Stdin {
			continue
		}
		if b.Shared != nil {
			result.files = append(result.files, candidate{name: origin.Shown(path), named: true})
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			if b.base == nil || !b.base.Had(path) {
				result.failures = append(result.failures, paths.Failure("read", path, err))
			}
			continue
		}
		if info.Mode()&os.ModeNamedPipe != 0 {
			result.failures = append(result.failures, fmt.Errorf("cannot read %s: not a regular file: send a pipe to standard input, and give - as the path", path))
			continue
		}
		if info.IsDir() {
			result.folders = append(result.folders, path)
		}
		name := origin.Shown(path)
		roots, named[name] = append(roots, name), true
	}
	roots = append(roots, b.assemblies(result.folders)...)
	// A file with two names goes by the first that is found, which must not depend on the order of the paths.
	slices.Sort(roots)

	for path, err := range loader.Find(roots...) {
		switch name := filepath.ToSlash(path); {
		case ctx.Err() != nil:
			return found{}
		case err != nil:
			if settings, _ := b.settings.For(name); !settings.Excluded {
				result.failures = append(result.failures, paths.Failure("read", name, err))
			}
		case stdin && name == b.StdinName, b.base != nil && b.base.Contains(name):
		default:
			result.files = append(result.files, candidate{name: name, named: named[name]})
		}
	}
	result.files = append(result.files, b.behindRepointedLinks(result.files)...)
	if stdin {
		result.files = append(result.files, candidate{name: b.StdinName, named: true, stdin: true})
	}
	result.files = append(result.files, b.parents(ctx, result.files)...)
	order.Sort(result.files, func(a, b candidate) int { return cmp.Compare(a.name, b.name) })
	return result
}

func (b *batch) load(ctx context.Context, candidate candidate) (*loader.File, error) {
	if !candidate.stdin {
		return b.files.Load(candidate.name)
	}
	// A read cannot be cancelled, so on Ctrl-C it is left behind.
	var (
		src []byte
		err error
	)
	read := make(chan struct{})
	go func() {
		defer close(read)
		src, err = io.ReadAll(io.LimitReader(b.Stdin, syntax.MaxBytes+1))
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-read:
	}
	if err != nil {
		return nil, err
	}
	b.fileSet().SetBuffer(candidate.name, src)
	return loader.Parse(candidate.name, src)
}
