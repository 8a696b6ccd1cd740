// Package paths names a file from each point of view that matters: the working directory, a settings
// file's folder, and the root of the git repository.
package paths

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Absolute returns a clean absolute path. It starts from the true working directory, not from $PWD,
// so that ".." means what it does to the operating system.
func Absolute(path string) string { return WorkingDirectory().Absolute(path) }

// Origin is a working directory, as the system named it once. It spares those who name many files a call for each.
// It is empty if the system could not tell.
type Origin string

// WorkingDirectory returns the true working directory.
func WorkingDirectory() Origin {
	physical, _ := syscall.Getwd()
	return Origin(physical)
}

// Absolute is the function Absolute, from the origin.
func (o Origin) Absolute(path string) string {
	physical := string(o)
	switch {
	case o == "", filepath.IsAbs(path) && os.Getenv("PWD") == physical:
		return filepath.Clean(path)
	case !filepath.IsAbs(path) && filepath.VolumeName(path) == "" && (path == "" || !os.IsPathSeparator(path[0])):
		return filepath.Join(physical, path)
	}
	if logical, err := os.Getwd(); err == nil {
		if inside, ok := Within(logical, path); ok {
			return filepath.Join(physical, inside)
		}
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// Shown is the function Shown, from the origin.
func (o Origin) Shown(path string) string {
	switch {
	case filepath.IsLocal(path):
		return filepath.ToSlash(filepath.Clean(path))
	case o == "":
		return From(".", path)
	}
	return From(string(o), o.Absolute(path))
}

// Real is Absolute with the symbolic links resolved, as far as the path exists.
func Real(path string) string {
	path = Absolute(path)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if folder := filepath.Dir(path); folder != path {
		return filepath.Join(Real(folder), filepath.Base(path))
	}
	return path
}

// From returns the way from one absolute path to another, with forward slashes.
func From(folder, path string) string {
	if relative, err := filepath.Rel(folder, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// Within is From for a path at or below the folder, and reports whether it is.
func Within(folder, path string) (string, bool) {
	relative, err := filepath.Rel(folder, path)
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

// Shown returns the name by which the user is told of a file: from the working directory.
func Shown(path string) string {
	var origin Origin
	if !filepath.IsLocal(path) { // a local path needs none
		origin = WorkingDirectory()
	}
	return origin.Shown(path)
}

// Beside resolves a path that is written in a file from that file's folder.
func Beside(file, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), path)
}

// RepositoryRoot returns the top folder of the git work tree that holds a path.
func RepositoryRoot(path string) (string, bool) { return new(Folders).RepositoryRoot(path) }

// Failure words an error from the operating system as "cannot ACTION PATH: cause".
func Failure(action, path string, err error) error {
	var (
		pathError *fs.PathError
		linkError *os.LinkError
	)
	if errors.As(err, &pathError) {
		err = pathError.Err
	} else if errors.As(err, &linkError) {
		err = linkError.Err
	}
	return fmt.Errorf("cannot %s %s: %w", action, path, err)
}
