package config

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/internal/model/custom"
	"github.com/deploylint/deploylint/internal/text/order"
)

const (
	// Name is the name of a config.
	Name = ".deploylint.yaml"
	// OtherName counts too: ignoring it would look like a config that does not work.
	OtherName = ".deploylint.yml"
)

// Finder finds the settings of each template, reading each config once. Goroutines may share it.
type Finder struct {
	// ruleIDs is lazy, since most runs name no rule.
	ruleIDs func() []string
	flags   *layer
	exclude []glob
	// fixed is the config that the command line names, if it does.
	fixed  *config
	origin paths.Origin

	mutex      sync.Mutex
	metCfnLint bool
	byFolder   map[string]lookup
	files      []string
	notes      []string
	rules      custom.Rules
}

// lookup is the nearest config of a folder: nil if there is none.
type lookup struct {
	config *config
	err    error
	// cfnLint is a config of cfn-lint's at or above the folder, if there is none of ours.
	cfnLint string
}

// NewFinder returns a Finder that puts the command line's selection on top of the config at configPath,
// or, if that is empty, of the nearest one at or above each template.
func NewFinder(configPath string, flags Selection, ruleIDs func() []string) (*Finder, error) {
	isBlank := func(pattern string) bool { return strings.TrimSpace(pattern) == "" } // as after a final comma
	flags.Select, flags.Ignore = slices.DeleteFunc(slices.Clone(flags.Select), isBlank), slices.DeleteFunc(slices.Clone(flags.Ignore), isBlank)
	f := &Finder{ruleIDs: ruleIDs, flags: &layer{Selection: flags}, origin: paths.WorkingDirectory(), byFolder: map[string]lookup{}}
	for _, pattern := range flags.Exclude {
		g, err := readGlob(pattern)
		if err != nil {
			return nil, fmt.Errorf("--exclude: %w", err)
		}
		f.exclude = append(f.exclude, g)
	}
	var err error
	if f.notes, err = flags.builtIn().check(ruleIDs); err == nil && configPath != "" {
		f.fixed, err = f.read(configPath)
	}
	return f, err
}

func (f *Finder) read(path string) (*config, error) {
	g := newReading(f.ruleIDs)
	c, err := g.read(path)
	if f.files = append(append(f.files, paths.Absolute(path)), g.files...); c != nil {
		f.notes, f.rules = append(f.notes, g.notes...), append(f.rules, c.rules...)
	}
	return c, err
}

// For returns the settings of a template, which need not exist.
func (f *Finder) For(template string) (Settings, error) {
	found := lookup{config: f.fixed}
	if f.fixed == nil {
		folder := filepath.Dir(f.origin.Absolute(template))
		f.mutex.Lock()
		found = f.nearest(folder)
		if found.cfnLint != "" && !f.metCfnLint {
			f.metCfnLint = true
			f.notes = append(f.notes, paths.Shown(found.cfnLint)+" is not read: deploylint init converts it")
		}
		f.mutex.Unlock()
	}
	var settings Settings
	if found.err == nil && found.config != nil {
		settings = found.config.settings(template)
	}
	settings.add(f.flags)
	settings.Excluded = settings.Excluded || f.exclude != nil && anyCovers(f.exclude, f.origin.Shown(template))
	return settings, found.err
}

// Files returns the paths of the configs that have been found.
func (f *Finder) Files() []string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Clone(f.files)
}

// Rules returns the teams' own rules in the configs that have been found, in order of id. Of several with one id,
// it has that of the first file by name.
func (f *Finder) Rules() custom.Rules {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	sorted := order.Sorted(slices.Values(f.rules), func(a, b *custom.Rule) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Type.Place, b.Type.Place))
	})
	return slices.CompactFunc(sorted, func(a, b *custom.Rule) bool { return a.ID == b.ID })
}

// CheckSelection refuses a pattern of the command line's that matches no rule, a team's own included. Call it once the
// configs have been found.
func (f *Finder) CheckSelection() error {
	_, err := f.flags.check(func() []string { return slices.Concat(f.ruleIDs(), f.Rules().IDs()) })
	return err
}

// Notes returns what the user should hear of the configs that have been found.
func (f *Finder) Notes() []string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Compact(slices.Sorted(slices.Values(f.notes)))
}

func (f *Finder) nearest(folder string) lookup {
	found, known := f.byFolder[folder]
	if known {
		return found
	}
	if path := In(folder); path != "" {
		found.config, found.err = f.read(paths.Shown(path))
	} else if parent := filepath.Dir(folder); parent != folder {
		found = f.nearest(parent)
	}
	if found.config == nil && found.err == nil && found.cfnLint == "" {
		found.cfnLint = CfnLintIn(folder)
	}
	f.byFolder[folder] = found
	return found
}

// In returns the path of a folder's own config, or "".
func In(folder string) string { return firstIn(folder, Name, OtherName) }

// Nearest returns the absolute path of the config at or above a folder, or "".
func Nearest(folder string) string {
	for below, folder := "", paths.Absolute(folder); folder != below; folder, below = filepath.Dir(folder), folder {
		if path := In(folder); path != "" {
			return path
		}
	}
	return ""
}

// CfnLintIn returns the path of a folder's config for cfn-lint, or "".
func CfnLintIn(folder string) string {
	return firstIn(folder, ".cfnlintrc", ".cfnlintrc.yaml", ".cfnlintrc.yml")
}

func firstIn(folder string, names ...string) string {
	for _, name := range names {
		path := filepath.Join(folder, name)
		if _, err := os.Lstat(path); err == nil {
			return path
		}
	}
	return ""
}
