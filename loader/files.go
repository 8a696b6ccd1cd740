package loader

import (
	"fmt"
	"path/filepath"
	"sync"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/internal/text/fileset"
)

// Files lets the rules read what a template names on disk, such as its nested templates. Nothing outside the
// template's git repository is read, or outside the working directory if it has none. Goroutines may share it.
//
// It keeps what it has read, so make a new one when files or the working directory have changed.
type Files fileset.Set

// NewFiles returns the files on disk.
func NewFiles() *Files { return (*Files)(fileset.New(disk{sync.OnceValue(paths.WorkingDirectory)})) }

// Load is like the function Load, but a template that another one names is parsed once for both.
func (f *Files) Load(path string) (*File, error) {
	file, err := (*fileset.Set)(f).Load(path, mayBeTemplate)
	if err != nil {
		return nil, err
	}
	if file == nil || !isTemplate(file) {
		return nil, fmt.Errorf("%s: %w", path, ErrNotTemplate)
	}
	return (*File)(file), nil
}

// disk is the store of today's files.
type disk struct{ origin func() paths.Origin }

func (disk) Read(path string) ([]byte, error) { return read(path) }
func (d disk) Name(path string) string        { return d.origin().Shown(path) }
func (d disk) Locate(name string) string      { return d.origin().Absolute(filepath.FromSlash(name)) }

func (disk) Search(folder string) (found []string) {
	for path, err := range Find(folder) {
		if err == nil {
			found = append(found, path)
		}
	}
	return found
}
