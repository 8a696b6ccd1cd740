// Package assembly reads a cloud assembly: the folder, usually cdk.out, in which the CDK leaves an app's
// templates with a manifest. The format is that of @aws-cdk/cloud-assembly-schema.
package assembly

import (
	"cmp"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/internal/text/fileset"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// nestedSuffix ends the name of a nested stack's template.
const nestedSuffix = ".nested.template.json"

// Assembly is one manifest. Each stage of an app has its own, in a folder below the app's.
type Assembly struct {
	// Folder is absolute.
	Folder string
	// Stacks are in order of id.
	Stacks []*Stack

	files      *fileset.Set
	byTemplate map[string]*Stack
	byName     map[string][]*Stack
	byID       map[string]*Stack
	assets     func() map[string]string
	constructs func() *constructs
}

// Stack is a top-level stack of an assembly.
type Stack struct {
	// ID is its key in the manifest, and Name its name in CloudFormation.
	ID, Name string
	// Template is an absolute path.
	Template string
	// Account and Region are empty if they are left to whoever deploys.
	Account, Region string

	artifact artifact
}

type artifact struct {
	Type, Environment, AdditionalMetadataFile string
	Dependencies                              []string
	Properties                                struct{ TemplateFile, StackName, File string }
	Metadata                                  json.RawMessage
}

// Of returns the assembly that a template belongs to, or nil.
func Of(files *fileset.Set, file *tree.File) *Assembly {
	if files == nil || !strings.HasSuffix(file.Path(), ".json") {
		return nil
	}
	path := files.Path(file)
	if a := In(files, filepath.Dir(path)); a != nil && (a.byTemplate[path] != nil || strings.HasSuffix(path, nestedSuffix)) {
		return a
	}
	return nil
}

// In returns the assembly whose manifest lies in an absolute folder, or nil.
func In(files *fileset.Set, folder string) *Assembly {
	type assemblyIn string
	return fileset.Derive(files, assemblyIn(folder), func() *Assembly {
		a := &Assembly{Folder: folder, files: files, byTemplate: map[string]*Stack{}, byName: map[string][]*Stack{}, byID: map[string]*Stack{}}
		var manifest struct{ Artifacts map[string]artifact }
		if !a.read(paths.AssemblyManifest, &manifest) || len(manifest.Artifacts) == 0 {
			return nil
		}
		var assetFiles []string
		for _, id := range slices.Sorted(maps.Keys(manifest.Artifacts)) {
			switch made := manifest.Artifacts[id]; made.Type {
			case "aws:cloudformation:stack":
				a.add(id, made)
			case "cdk:asset-manifest":
				assetFiles = append(assetFiles, made.Properties.File)
			}
		}
		a.assets = sync.OnceValue(func() map[string]string { return a.readAssets(assetFiles) })
		a.constructs = sync.OnceValue(a.readConstructs)
		return a
	})
}

func (a *Assembly) add(id string, made artifact) {
	path, inside := a.path(made.Properties.TemplateFile)
	if !inside {
		return
	}
	s := &Stack{ID: id, Name: cmp.Or(made.Properties.StackName, id), Template: path, artifact: made}
	account, region, _ := strings.Cut(strings.TrimPrefix(made.Environment, "aws://"), "/")
	if account != "unknown-account" {
		s.Account = account
	}
	if region != "unknown-region" {
		s.Region = region
	}
	a.Stacks = append(a.Stacks, s)
	a.byTemplate[path], a.byID[id], a.byName[s.Name] = s, s, append(a.byName[s.Name], s)
}

// path returns where a file of the assembly is, unless a name or a link leads out of its folder.
func (a *Assembly) path(name string) (string, bool) {
	path := filepath.Join(a.Folder, filepath.FromSlash(name))
	_, inside := paths.Within(a.files.Real(a.Folder), a.files.Real(path))
	return path, inside && name != ""
}

// read decodes a JSON file of the assembly, and reports whether it could.
func (a *Assembly) read(name string, into any) bool {
	path, inside := a.path(name)
	if !inside {
		return false
	}
	src, err := a.files.Read(path)
	return err == nil && json.Unmarshal(src, into) == nil
}

// StackOf returns the stack whose template a file is, or nil for a nested stack's.
func (a *Assembly) StackOf(file *tree.File) *Stack { return a.byTemplate[a.files.Path(file)] }

// Named returns the stacks that have a name in CloudFormation, each in an environment of its own.
func (a *Assembly) Named(name string) []*Stack { return a.byName[name] }

// Uploaded returns the name of the nested template that is uploaded under a key, or "".
func (a *Assembly) Uploaded(key string) string { return a.assets()[key] }

func (a *Assembly) readAssets(manifests []string) map[string]string {
	uploaded := map[string]string{}
	for _, name := range manifests {
		var assets struct {
			Files map[string]struct{ Source struct{ Path string } }
		}
		a.read(name, &assets)
		for hash, file := range assets.Files {
			if strings.HasSuffix(file.Source.Path, nestedSuffix) {
				uploaded[hash+".json"] = file.Source.Path
			}
		}
	}
	return uploaded
}

// Precedes reports whether the CDK deploys one stack before another, because that one depends on it.
func (a *Assembly) Precedes(first, then *Stack) bool {
	seen := map[*Stack]bool{then: true}
	for queue := []*Stack{then}; len(queue) > 0; queue = queue[1:] {
		for _, id := range queue[0].artifact.Dependencies {
			if next := a.byID[id]; next != nil && !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return first != then && seen[first]
}

// Environment returns the account and Region, or "" unless both are known.
func (s *Stack) Environment() string {
	if s.Account == "" || s.Region == "" {
		return ""
	}
	return s.Account + "/" + s.Region
}

// Apart reports whether two stacks are surely in different accounts or Regions.
func (s *Stack) Apart(other *Stack) bool {
	differ := func(a, b string) bool { return a != "" && b != "" && a != b }
	return differ(s.Account, other.Account) || differ(s.Region, other.Region)
}
