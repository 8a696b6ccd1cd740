package paths

import (
	"os"
	"path/filepath"
	"testing"
)

func TestNamesFromALinkedWorkingDirectory(t *testing.T) {
	top := t.TempDir()
	for _, folder := range []string{"repo/.git", "repo/a/b"} {
		if err := os.MkdirAll(filepath.Join(top, folder), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	link := filepath.Join(top, "link")
	if err := os.Symlink(filepath.Join(top, "repo/a/b"), link); err != nil {
		t.Skip(err)
	}
	t.Chdir(link)
	for _, c := range []struct{ path, shown, inRepository string }{
		{"./t.yaml", "t.yaml", "a/b/t.yaml"},
		{filepath.Join(link, "t.yaml"), "t.yaml", "a/b/t.yaml"},
		{"../gone/t.yaml", "../gone/t.yaml", "a/gone/t.yaml"},
		{"../../../t.yaml", "../../../t.yaml", filepath.ToSlash(filepath.Join(Real(top), "t.yaml"))},
	} {
		if shown, inRepository := Shown(c.path), new(Folders).InRepository(c.path); shown != c.shown || inRepository != c.inRepository {
			t.Errorf("%s is shown as %s, and is %s in the repository", c.path, shown, inRepository)
		}
	}
}

func TestFoldersAgreeWithTheSystem(t *testing.T) {
	top := Real(t.TempDir())
	for _, folder := range []string{"repo/.git", "repo/a/inner/.git", "repo/a/b"} {
		if err := os.MkdirAll(filepath.Join(top, folder), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink(filepath.Join(top, "repo/a"), filepath.Join(top, "link")); err != nil {
		t.Skip(err)
	}
	var folders Folders
	for range 2 { // the second time from memory
		for path, wantRoot := range map[string]string{"link": "repo", "link/b/gone/t.yaml": "repo", "link/inner/t.yaml": "repo/a/inner"} {
			path = filepath.Join(top, path)
			if got, want := folders.Real(path), Real(path); got != want {
				t.Errorf("%s leads to %s, want %s", path, got, want)
			}
			if root, _ := folders.RepositoryRoot(path); root != filepath.Join(top, wantRoot) {
				t.Errorf("%s is in the repository at %s, want %s", path, root, wantRoot)
			}
		}
	}
}
