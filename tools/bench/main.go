// Bench times whole processes side by side: deploylint, its peers and a bare YAML parse, on one template and
// on many. It then times deploylint alone on a large folder and on ten times the work, and holds each figure
// against its target. docs/speed.md has the results.
//
//	go run ./bench -peers FOLDER -large FOLDER TEMPLATE...
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/deploylint/deploylint/loader"
)

// bench is one run of all the measurements.
type bench struct {
	peers, single, large, scratch string
	rounds                        int
	deploylint, bareParse         program
	targets                       []target
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.peers, "peers", "", "the `FOLDER` that peers/install.sh filled; without it the peers are left out")
	flag.StringVar(&b.single, "template", "../testdata/mutations/canary/template.yaml", "the single `FILE`")
	flag.StringVar(&b.large, "large", "", "a `FOLDER` of thousands of templates, for deploylint and the bare parse alone")
	flag.StringVar(&b.scratch, "keep", "", "build and write the shapes in this `FOLDER`, and keep them")
	flag.IntVar(&b.rounds, "rounds", 41, "how often to time each; the median is shown")
	flag.Usage = func() {
		log.Print("usage, from tools/: go run ./bench [FLAG]... [TEMPLATE or FOLDER]...")
		flag.PrintDefaults()
	}
	flag.Parse()
	if b.rounds < 1 {
		log.Fatal("-rounds must be at least 1")
	}
	if err := b.run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(many []string) (err error) {
	if b.scratch == "" {
		if b.scratch, err = os.MkdirTemp("", "deploylint-bench"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	}
	for _, step := range []func() error{b.build, b.one, func() error { return b.many(many) }, b.thousands, b.growth} {
		if err := step(); err != nil {
			return err
		}
	}
	return b.verdict()
}

// build builds both programs as a release is built, whatever the environment says.
func (b *bench) build() (err error) {
	if b.scratch, err = filepath.Abs(b.scratch); err != nil {
		return err
	}
	linter, bare := filepath.Join(b.scratch, "deploylint"), filepath.Join(b.scratch, "bareparse")
	for _, command := range []*exec.Cmd{exec.Command("bash", "../.ci/build", linter), exec.Command("go", "build", "-ldflags=-s -w", "-o", bare, "./bench/bareparse")} {
		command.Env = append(os.Environ(), "GOFLAGS=-trimpath", "CGO_ENABLED=0")
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", command, err, output)
		}
	}
	b.deploylint, b.bareParse = program{"deploylint", []string{linter, "lint"}}, program{"bare yaml.v3 parse", []string{bare}}
	info, err := os.Stat(linter)
	if err != nil {
		return err
	}
	b.atMost("The stripped binary: MB", megabytes(info.Size()), 16)
	return nil
}

func templatesIn(paths ...string) ([]string, error) {
	var templates []string
	for _, root := range paths {
		for path, err := range loader.Find(root) {
			if err != nil {
				return nil, err
			}
			if _, err := loader.Load(path); err == nil {
				templates = append(templates, path)
			}
		}
	}
	if len(templates) == 0 {
		return nil, fmt.Errorf("no template in %v", paths)
	}
	return templates, nil
}
