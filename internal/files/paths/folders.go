package paths

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
)

// Folders remembers where paths really lead, and into which repository, so that the system is not asked about every
// folder for every file. The zero value is ready to use, and goroutines may share it.
type Folders struct {
	mutex       sync.Mutex
	real, roots map[string]string
}

// Real is the function Real.
func (f *Folders) Real(path string) string {
	return f.remember(&f.real, path, func() string {
		absolute := Absolute(path)
		if folder := filepath.Dir(absolute); folder != absolute && isOwnName(absolute) {
			return filepath.Join(f.Real(folder), filepath.Base(absolute))
		}
		return Real(absolute)
	})
}

// isOwnName reports whether Real would leave the last name of a path as it is, since that is no link.
func isOwnName(path string) bool {
	info, err := os.Lstat(path)
	// Windows also gives a name its true letter case.
	return runtime.GOOS != "windows" && (errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode()&fs.ModeSymlink == 0)
}

// RealFile is Real for a regular file, and reports whether the path names one without a link at its end.
func (f *Folders) RealFile(path string) (resolved string, plain bool) {
	// On Windows no name is plain: see isOwnName.
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || runtime.GOOS == "windows" {
		return "", false
	}
	folder, name := filepath.Split(path)
	return filepath.Join(f.Real(folder), name), true
}

// RepositoryRoot is the function RepositoryRoot.
func (f *Folders) RepositoryRoot(path string) (string, bool) {
	root := f.remember(&f.roots, path, func() string {
		folder := f.Real(path)
		if _, err := os.Lstat(filepath.Join(folder, ".git")); err == nil {
			return folder
		}
		if above := filepath.Dir(folder); above != folder {
			root, _ := f.RepositoryRoot(above)
			return root
		}
		return ""
	})
	return root, root != ""
}

// InRepository returns a file's path from the root of its repository. Without a repository, that is
// the working directory, and a file outside both has its absolute path.
func (f *Folders) InRepository(path string) string {
	resolved, plain := f.RealFile(path)
	if !plain {
		resolved = Real(path)
	}
	root, found := f.RepositoryRoot(filepath.Dir(resolved))
	if !found {
		root = f.Real(".")
	}
	if inside, ok := Within(root, resolved); ok {
		return inside
	}
	return filepath.ToSlash(resolved)
}

func (f *Folders) remember(known *map[string]string, path string, ask func() string) string {
	f.mutex.Lock()
	answer, asked := (*known)[path]
	f.mutex.Unlock()
	if asked {
		return answer
	}
	answer = ask()
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if *known == nil {
		*known = map[string]string{}
	}
	(*known)[path] = answer
	return answer
}
