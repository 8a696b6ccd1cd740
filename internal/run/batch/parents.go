package batch

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/internal/model/project"
)

// Reach says where to look for the templates that nest a named one.
type Reach uint8

// The places to look for parents.
const (
	NoParents Reach = iota
	// NearParents are in the template's folder or one above it.
	NearParents
	// AllParents are anywhere in its repository.
	AllParents
)

const (
	// mostNear is how many files a folder may hold and still be searched unasked, which keeps one template instant.
	mostNear = 100
	// largestParent is CloudFormation's quota for a template, in bytes.
	largestParent = 1 << 20
)

// parents returns the templates, not found so far, that nest one that the user named.
func (b *batch) parents(ctx context.Context, found []candidate) []candidate {
	have, named, folders := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, c := range found {
		if have[c.name] = true; c.named && c.name != unnamed {
			named[c.name], folders[filepath.Dir(c.name)] = true, true
		}
	}
	var parents []candidate
	origin := paths.WorkingDirectory()
	for _, path := range b.around(folders) {
		name := origin.Shown(path)
		if have[name] || ctx.Err() != nil || b.base != nil && b.base.Contains(name) {
			continue
		}
		have[name] = true
		if children := b.childrenAmong(name, named); len(children) > 0 {
			parents = append(parents, candidate{name: name, children: children})
		}
	}
	return parents
}

// around returns the files that may be templates within reach of some folders.
func (b *batch) around(folders map[string]bool) (files []string) {
	searched := map[string]bool{}
	for folder := range folders {
		folder = paths.Absolute(folder)
		root := b.fileSet().RootOf(folder)
		if b.Parents == AllParents && !searched[root] {
			searched[root], files = true, append(files, b.fileSet().Candidates(root)...)
		}
		for ; b.Parents == NearParents && !searched[folder]; folder = filepath.Dir(folder) {
			if _, inside := paths.Within(root, b.fileSet().Real(folder)); !inside {
				break
			}
			searched[folder], files = true, append(files, nearFiles(folder)...)
		}
	}
	return files
}

func nearFiles(folder string) (files []string) {
	entries, _ := os.ReadDir(folder) // nobody asked for this folder
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool { return !entry.Type().IsRegular() || !paths.Searched(entry.Name(), false) })
	if len(entries) > mostNear {
		return nil
	}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Size() <= largestParent {
			files = append(files, filepath.Join(folder, entry.Name()))
		}
	}
	return files
}

// childrenAmong returns those of some templates that the file of a name nests.
func (b *batch) childrenAmong(name string, wanted map[string]bool) (children []string) {
	files := b.fileSet()
	file, _ := files.Load(name, project.MayNest)
	if file == nil || file.Root() == nil || !files.Confines(file, files.Path(file)) {
		return nil
	}
	for _, child := range project.NestedBy(files, file) {
		if wanted[child.Path()] {
			children = append(children, child.Path())
		}
	}
	return children
}
