package fileset

import (
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/deploylint/deploylint/internal/files/gitignore"
	"github.com/deploylint/deploylint/internal/files/paths"
)

// MayBeBuilt reports whether a build may yet make a file that is not on disk: its folder is absent too, or git
// would ignore it. If not, it also returns the names of the files in that folder, sorted.
func (s *Set) MayBeBuilt(path string) (built bool, siblings []string) {
	type (
		namesIn   string
		ignoresIn string
		ignores   struct {
			sync.Mutex
			*gitignore.Folder
		}
	)
	folder := filepath.Dir(path)
	siblings = DeriveFromNames(s, namesIn(folder), func() []string { return filesIn(folder) })
	if siblings == nil {
		return true, nil
	}
	root := s.RootOf(folder)
	top := DeriveFromNames(s, ignoresIn(root), func() *ignores { return &ignores{Folder: gitignore.Open(root)} })
	top.Lock()
	defer top.Unlock()
	rules := top.Folder
	if inside := paths.From(root, s.Real(folder)); inside != "." {
		for name := range strings.SplitSeq(inside, "/") {
			rules = rules.Enter(name)
		}
	}
	return rules.Ignores(filepath.Base(path), false), siblings
}

// filesIn is nil only if the folder cannot be read.
func filesIn(folder string) []string {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil
	}
	names := []string{}
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}
