// Package fileset reads the files that a template names, such as a nested template or the definition of a
// state machine. It never leaves the template's repository, and keeps what it has parsed.
package fileset

import (
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/internal/text/syntax"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// Store holds one revision of the files, under the absolute paths that they have, or would have, today.
type Store interface {
	// Read fails with fs.ErrNotExist if there is no such file.
	Read(path string) ([]byte, error)
	// Search returns the files below a folder that may be templates.
	Search(folder string) []string
	// Name returns what the user calls a file, and Locate is its inverse.
	Name(path string) string
	Locate(name string) string
}

// The reasons why a file is not read, besides those of the operating system.
var (
	ErrNoFiles = errors.New("no other file can be read here")
	ErrOutside = errors.New("it lies outside the repository")
	ErrNotPath = errors.New("it is no relative path")
)

// Set is the files of a Store. Goroutines may share it. A nil Set reads nothing.
type Set struct {
	store   Store
	folders paths.Folders

	mutex   sync.Mutex
	parsed  cache
	buffers map[string][]byte
	// derived and fromNames hold what Derive and DeriveFromNames have worked out, by key.
	derived, fromNames sync.Map
}

// New returns the files of a store.
func New(store Store) *Set {
	return &Set{store: store, buffers: map[string][]byte{}}
}

// IsRelative reports whether a text is a path from a template's folder, and neither a URL nor absolute.
func IsRelative(path string) bool {
	return path != "" && !strings.Contains(path, ":") && !strings.HasPrefix(path, "/") && !strings.HasPrefix(path, `\`)
}

// Beside parses the YAML or JSON file at a path from the folder of another. A file that is broken is no
// error: it has Problems.
func (s *Set) Beside(from *tree.File, relative string) (*tree.File, error) {
	path, err := s.Resolve(from, relative)
	if err != nil {
		return nil, err
	}
	return s.Open(path)
}

// Resolve returns the absolute path of what Beside would read.
func (s *Set) Resolve(from *tree.File, relative string) (string, error) {
	switch {
	case s == nil:
		return "", ErrNoFiles
	case !IsRelative(relative):
		return "", ErrNotPath
	}
	path := filepath.Join(filepath.Dir(s.Path(from)), filepath.FromSlash(strings.ReplaceAll(relative, `\`, "/")))
	if !s.Confines(from, path) {
		return "", ErrOutside
	}
	return path, nil
}

// Confines reports whether a path, with its links followed, lies in the repository of a file.
func (s *Set) Confines(from *tree.File, path string) bool {
	_, inside := paths.Within(s.Root(from), s.Real(path))
	return inside
}

// Path returns the absolute path that a file has today.
func (s *Set) Path(file *tree.File) string {
	type pathOf string
	name := file.Path()
	return DeriveFromNames(s, pathOf(name), func() string { return s.store.Locate(name) })
}

// Real is paths.Real, but asks the system about each folder only once.
func (s *Set) Real(path string) string { return s.folders.Real(path) }

// Name returns what the user calls the file at an absolute path.
func (s *Set) Name(path string) string {
	type nameOf string
	return DeriveFromNames(s, nameOf(path), func() string { return s.store.Name(path) })
}

// Root returns the top folder of a file's git repository. Without one it is the working directory or, for a
// file outside that too, the file's own folder.
func (s *Set) Root(file *tree.File) string { return s.RootOf(filepath.Dir(s.Path(file))) }

// RootOf is Root for the files of a folder.
func (s *Set) RootOf(folder string) string {
	if root, versioned := s.folders.RepositoryRoot(folder); versioned {
		return root
	}
	if _, inside := paths.Within(s.Real("."), s.Real(folder)); inside {
		return s.Real(".")
	}
	return s.Real(folder)
}

// Scopes returns the folders in which to search for the companions of a file, nearest first. A git repository is
// one. Without that, the working directory may hold many projects, so its folder that holds the file comes first.
func (s *Set) Scopes(file *tree.File) []string {
	root := s.Root(file)
	first, _, deep := strings.Cut(paths.From(root, s.Path(file)), "/")
	if _, versioned := s.folders.RepositoryRoot(root); versioned || !deep || first == ".." {
		return []string{root}
	}
	return []string{filepath.Join(root, first), root}
}

// Same reports whether two files are one, whatever links lead to them.
func (s *Set) Same(a, b *tree.File) bool {
	return a == b || len(a.Raw()) == len(b.Raw()) && s.Real(s.Path(a)) == s.Real(s.Path(b))
}

// Open parses the file at an absolute path, which the caller has confined.
func (s *Set) Open(path string) (*tree.File, error) { return s.Load(s.Name(path), nil) }

// Load parses the file of a name. With a filter it is a file that the user asked for, which is less likely to
// be needed again, and the result is nil if the filter refuses its bytes.
func (s *Set) Load(name string, filter func([]byte) bool) (*tree.File, error) {
	s.mutex.Lock()
	slot := s.parsed.slot(name)
	s.mutex.Unlock()

	slot.mutex.Lock()
	defer slot.mutex.Unlock()
	var err error
	if slot.file == nil {
		var src []byte
		if src, err = s.Read(s.store.Locate(name)); err == nil && (filter == nil || filter(src)) {
			slot.file = syntax.Parse(name, src)
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.parsed.keep(slot, filter == nil)
	return slot.file, err
}

// Read returns the bytes at an absolute path, which the caller has confined and must not change.
func (s *Set) Read(path string) ([]byte, error) {
	s.mutex.Lock()
	src, unsaved := s.buffers[path]
	s.mutex.Unlock()
	if unsaved {
		return src, nil
	}
	return s.store.Read(path)
}

// SetBuffer makes src stand for the file of a name, as in an editor. Nil goes back to the store.
func (s *Set) SetBuffer(name string, src []byte) {
	path := s.store.Locate(name)
	s.mutex.Lock()
	if s.buffers[path] = src; src == nil {
		delete(s.buffers, path)
	}
	s.mutex.Unlock()
	s.Edited(name)
}

// Candidates returns the absolute paths of the files below a folder that may be templates.
func (s *Set) Candidates(folder string) []string {
	type candidatesIn string
	return DeriveFromNames(s, candidatesIn(folder), func() []string { return s.store.Search(folder) })
}
