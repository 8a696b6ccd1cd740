package spec

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"
)

var (
	//go:embed data/types.bin
	builtIn archive
	//go:embed data/date.txt
	date string

	// inflated holds each built-in type that has been asked for.
	inflated  = map[string]*Type{}
	inflating sync.RWMutex
)

// Date returns the day, such as 2026-11-16, of the provider schemas that the data is made from. Some names are newer.
func Date() string { return strings.TrimSpace(date) }

// Lookup returns a built-in resource type, or nil. A type is inflated when it is first asked for.
func Lookup(name string) *Type {
	inflating.RLock()
	t := inflated[name]
	inflating.RUnlock()
	if t != nil {
		return t
	}
	i, found := builtIn.find(name)
	if !found {
		return nil
	}
	t = builtIn.read(i)
	inflating.Lock()
	defer inflating.Unlock()
	// The key is the archive's copy of the name: the caller's would keep its whole template in memory.
	inflated[t.Name] = cmp.Or(inflated[t.Name], t)
	return inflated[t.Name]
}

// Names returns the names of the built-in types, sorted. It inflates none of them.
func Names() []string {
	names := make([]string, builtIn.count())
	for i := range names {
		names[i] = builtIn.name(i)
	}
	return names
}
