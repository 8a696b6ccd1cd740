package batch

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/report"
)

// appFile marks the folder of a CDK app.
const appFile = "cdk.json"

// assemblyOf returns the folder to which the CDK app in a folder synthesizes, and whether it has done so. The
// name is empty if there is no app.
func (b *batch) assemblyOf(folder string) (name string, exists bool) {
	src, err := b.fileSet().Read(paths.Absolute(filepath.Join(folder, appFile)))
	if err != nil {
		return "", false
	}
	var settings struct{ Output string }
	_ = json.Unmarshal(src, &settings) // the CDK says what is wrong with it
	name = paths.Shown(paths.Beside(filepath.Join(folder, appFile), cmp.Or(settings.Output, "cdk.out")))
	if _, inside := paths.Within(b.fileSet().RootOf(paths.Absolute(folder)), b.fileSet().Real(name)); !inside {
		return name, false
	}
	_, err = os.Stat(filepath.Join(name, paths.AssemblyManifest))
	return name, err == nil
}

// assemblies returns those of the apps that lie right in some folders. Git usually ignores them, so a search of
// the folders would not find them.
func (b *batch) assemblies(folders []string) (found []string) {
	for _, folder := range folders {
		if name, exists := b.assemblyOf(folder); exists {
			found = append(found, name)
		}
	}
	return found
}

// unlintedApps says, of each CDK app that a search came across without its assembly, how to lint it.
func (b *batch) unlintedApps(files []candidate) (gaps []report.Unchecked) {
	for _, file := range files {
		if file.named || path.Base(file.name) != appFile {
			continue
		}
		name, exists := b.assemblyOf(path.Dir(file.name))
		first, _ := slices.BinarySearchFunc(files, name+"/", func(c candidate, prefix string) int { return cmp.Compare(c.name, prefix) })
		if settings, _ := b.settings.For(file.name); settings.Excluded || first < len(files) && strings.HasPrefix(files[first].name, name+"/") {
			continue
		}
		how := fmt.Sprintf("run deploylint %s", name)
		if !exists {
			how = "run cdk synth, then deploylint " + name
		}
		gaps = append(gaps, report.Unchecked{File: file.name, Reason: "this CDK app was not linted: " + how})
	}
	return gaps
}
