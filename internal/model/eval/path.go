package eval

import (
	"iter"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// A path is keys with a slash between them, as for spec.Type.At. A * is each item of a list or value of a
// map. A step into text reads it as a Document.

// Find returns the value at a path that has no *.
//
//go:noinline
func (v Value) Find(path string) Value {
	for path != "" {
		var key string
		key, path = cutKey(path)
		v = v.Document().under(key)
	}
	return v
}

// All yields each value that is surely present at one of some paths, in scenarios of its own.
func (v Value) All(paths ...string) iter.Seq[Value] {
	return func(yield func(Value) bool) { v.allOf(paths, yield) }
}

// MayHold reports, from syntax alone, whether a node may have a value at the end of some paths, each of which goes
// on from the last. Most paths that rules ask for are not written, and then nothing need be evaluated.
func MayHold(n *tree.Node, paths ...string) bool { return mayHold(n, "", paths) }

func mayHold(n *tree.Node, path string, next []string) bool {
	for n != nil {
		for path == "" && len(next) > 0 {
			path, next = next[0], next[1:]
		}
		if path == "" || n.IsScalar() || n.IsCall() {
			return true
		}
		var key string
		if key, path = cutKey(path); key == "*" {
			return slices.ContainsFunc(n.Items, func(item *tree.Node) bool { return mayHold(item, path, next) }) ||
				slices.ContainsFunc(n.Entries, func(entry tree.Entry) bool { return mayHold(entry.Value, path, next) })
		}
		n = n.Entry(key).Value
	}
	return false
}

// cutKey is strings.Cut at a slash, without the calls, which cost more than so short a search.
func cutKey(path string) (key, rest string) {
	for i := range len(path) {
		if path[i] == '/' {
			return path[:i], path[i+1:]
		}
	}
	return path, ""
}

func (v Value) allOf(paths []string, yield func(Value) bool) {
	for _, path := range paths {
		if v.env != nil && (!v.IsMap() || mayHold(v.node, path, nil)) && !v.all(path, yield) {
			return
		}
	}
}

func (v Value) all(path string, yield func(Value) bool) bool {
	before, after, starred := cutStar(path)
	for range v.env.Scenarios() {
		found := v.Find(before)
		if !starred {
			if found.Present() && !yield(found) {
				return false
			}
			continue
		}
		found = found.Document()
		for i := range found.members() {
			for range v.env.Scenarios() {
				if item := found.member(i); item.Present() && !item.all(after, yield) {
					return false
				}
			}
		}
	}
	return true
}

func cutStar(path string) (before, after string, found bool) {
	star := strings.IndexByte(path, '*')
	if star < 0 {
		return strings.TrimSuffix(path, "/"), "", false
	}
	return strings.TrimSuffix(path[:star], "/"), strings.TrimPrefix(path[star+1:], "/"), true
}

// members returns how many items or values a list or map is written with.
func (v Value) members() int {
	if v.shape() == mapping {
		return len(v.node.Entries)
	}
	slots, _ := v.Slots()
	return slots
}

// member evaluates one of them.
func (v Value) member(i int) Value {
	if v.shape() != mapping {
		return v.At(i)
	}
	if entry := v.node.Entries[i]; !strings.HasPrefix(entry.Key.Text, "Fn::") {
		return v.child(entry.Value)
	}
	return Value{}
}

// closed reports whether members gives all that a value can hold.
func (v Value) closed() bool {
	_, known := v.Slots()
	return known || v.shape() == mapping && !v.Open()
}

// AnyAt answers whether test holds for a value at a path. It is Maybe if there may be values that are not
// known. Test sees only values that are present.
func (v Value) AnyAt(path string, test func(Value) Truth) Truth {
	before, after, starred := cutStar(path)
	switch found := v.Find(before); {
	case found.Absent():
		return No
	case !found.Present():
		return Maybe
	case !starred:
		return test(found)
	default:
		found = found.Document()
		truth := No
		if count := found.members(); count > 0 {
			truth = v.env.Any(count, func(i int) Truth { return found.member(i).AnyAt(after, test) })
		}
		if !found.closed() {
			return truth.Or(Maybe)
		}
		return truth
	}
}

// Has answers whether a scalar equals a value at one of some paths.
func (v Value) Has(wanted Value, paths ...string) Truth {
	truth := No
	for _, path := range paths {
		if truth = truth.Or(v.AnyAt(path, wanted.Equals)); truth == Yes {
			break
		}
	}
	return truth
}

// Equals answers whether two scalars are the same text. For anything else it is Maybe.
func (v Value) Equals(other Value) Truth {
	switch {
	case v.shape() == literal && other.shape() == literal:
		return Is(v.node.Value() == other.node.Value())
	case v.IsScalar() && other.IsScalar():
		return v.env.Equal(v.Symbolic(), other.Symbolic())
	}
	return Maybe
}

// Collect returns the values that are surely present at some paths, all in the current scenario. That is
// exponential in the conditional ones, so it is for sums and sequences: prefer All, AnyAt or Pairs.
func (v Value) Collect(paths ...string) (values []Value) {
	for _, path := range paths {
		before, after, starred := cutStar(path)
		found := v.Find(before)
		if !starred && found.Present() {
			values = append(values, found)
		} else if starred {
			found = found.Document()
			for i := range found.members() {
				values = append(values, found.member(i).Collect(after)...)
			}
		}
	}
	return values
}

// Pairs yields every two values at some paths, the earlier one first, in scenarios of their own.
func (v Value) Pairs(paths ...string) iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) { v.pairs(paths, yield) }
}

func (v Value) pairs(paths []string, yield func(Value, Value) bool) {
	for later := range v.All(paths...) {
		for earlier := range v.All(paths...) {
			if earlier.node == later.node && earlier.use == later.use {
				break
			}
			if !yield(earlier, later) {
				return
			}
		}
	}
}

// Count returns how many items or values a list or map surely has, and whether it can have no more.
func (v Value) Count() (least int, exact bool) {
	exact = v.closed()
	for i := range v.members() {
		switch Settle(v.env, func() Truth { return v.member(i).exists() }) {
		case Yes:
			least++
		case Maybe:
			exact = false
		}
	}
	return least, exact
}

func (v Value) exists() Truth {
	if v.shape() == unknown {
		return Maybe
	}
	return Is(v.Present())
}

// Given answers whether a value is present and is not empty text or an empty list, which most services take
// for absent.
func (v Value) Given() Truth {
	switch {
	case v.IsScalar():
		return Is(v.Is("") != Yes)
	case v.shape() == writtenList || v.shape() == computedList:
		return v.Any(Value.Given)
	}
	return v.exists()
}
