// Package engines knows which engines, versions and instance classes RDS and ElastiCache offered on one day.
package engines

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed data/engines.tsv
var data string

// Kind is what runs an engine.
type Kind string

// The kinds are an instance and a cluster of RDS, and anything of ElastiCache.
const (
	Instance Kind = "instance"
	Cluster  Kind = "cluster"
	Cache    Kind = "cache"
)

// Engine is what was offered of one engine, in any region.
type Engine struct {
	kinds, current, deprecated, classes []string
	// families maps a version, or its first two numbers, to the families of classes that it runs on.
	families map[string][]string
}

type catalogue struct {
	date    string
	engines map[string]*Engine
}

var load = sync.OnceValue(func() catalogue {
	all := catalogue{engines: map[string]*Engine{}}
	for line := range strings.Lines(data) {
		fields := strings.Fields(line)
		if len(fields) < 2 || fields[0] == "#" {
			continue
		}
		if fields[0] == "date" {
			all.date = fields[1]
			continue
		}
		if all.engines[fields[0]] == nil {
			all.engines[fields[0]] = &Engine{families: map[string][]string{}}
		}
		all.engines[fields[0]].set(fields[1], fields[2:])
	}
	return all
})

func (e *Engine) set(list string, words []string) {
	switch list {
	case "kinds":
		e.kinds = words
	case "current":
		e.current = words
	case "deprecated":
		e.deprecated = words
	case "classes":
		e.classes = words
	default:
		for version := range strings.SplitSeq(list, ",") {
			e.families[version] = words
		}
	}
}

// Date returns the day of the data.
func Date() string { return load().date }

// Lookup finds an engine by its name, in any letter case. It returns nil if there is none of that kind.
func Lookup(kind Kind, name string) *Engine {
	if engine := load().engines[strings.ToLower(name)]; engine != nil && slices.Contains(engine.kinds, string(kind)) {
		return engine
	}
	return nil
}

// Names returns the engines of a kind, sorted.
func Names(kind Kind) (names []string) {
	for name := range load().engines {
		if Lookup(kind, name) != nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
