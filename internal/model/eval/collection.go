package eval

import (
	"iter"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// Get follows keys through maps. Under an absent value all is absent. Under an unknown one, or a key that
// is missing from a map which a macro or an include may add to, all is unknown.
func (v Value) Get(keys ...string) Value {
	for _, key := range keys {
		v = v.under(key)
	}
	return v
}

func (v Value) under(key string) Value {
	if v.IsMap() {
		if child := v.node.Entry(key).Value; child != nil {
			return v.child(child)
		}
		if !v.Open() && !v.env.doubts.hides(v.node, key) {
			v.content = &bare[absent]
		}
	}
	if !v.Absent() {
		v.content = nil
	}
	return v
}

// Open reports whether a map may gain keys before it is deployed, from a macro or when a wrong key is mended.
func (v Value) Open() bool {
	return v.node.Open() || v.env == nil || v.env.template.Macro || v.env.doubts.opens(v.node)
}

// Fields yields the keys of a map with their values, each in scenarios of its own. Absent ones are left out.
func (v Value) Fields() iter.Seq2[*tree.Node, Value] {
	return func(yield func(*tree.Node, Value) bool) { v.fields(yield) }
}

func (v Value) fields(yield func(*tree.Node, Value) bool) {
	if v.shape() != mapping {
		return
	}
	for _, entry := range v.node.Entries {
		for range v.env.Scenarios() {
			if field := v.child(entry.Value); !field.Absent() && !yield(entry.Key, field) {
				return
			}
		}
	}
}

func (v Value) child(n *tree.Node) Value {
	child := v.env.Eval(n)
	if v.node != v.use {
		child.use = v.use
	}
	return child
}

// Slots returns the length of a list as written, with the items that turn out absent. An absent list has none.
func (v Value) Slots() (int, bool) {
	switch v.shape() {
	case writtenList:
		return len(v.node.Items), true
	case computedList:
		return len(v.content.items), true
	}
	return 0, v.shape() == absent
}

// At evaluates one of a list's Slots.
func (v Value) At(slot int) Value {
	if v.shape() == computedList {
		return v.content.items[slot]
	}
	return v.child(v.node.Items[slot])
}

// Items evaluates a whole list in one scenario, and leaves absent items out. That is exponential in its
// conditional items, so prefer Each or Any.
func (v Value) Items() ([]Value, bool) {
	slots, known := v.Slots()
	items := make([]Value, 0, slots)
	for slot := range slots {
		if item := v.At(slot); !item.Absent() {
			items = append(items, item)
		}
	}
	return items, known
}

// Each yields the items of a list, each in scenarios of its own. Absent ones are left out.
func (v Value) Each() iter.Seq[Value] {
	return func(yield func(Value) bool) { v.each(yield) }
}

func (v Value) each(yield func(Value) bool) {
	slots, _ := v.Slots()
	for slot := range slots {
		for range v.env.Scenarios() {
			if item := v.At(slot); !item.Absent() && !yield(item) {
				return
			}
		}
	}
}

// Any answers whether test holds for an item of a list, at the cost of Env.Any.
func (v Value) Any(test func(Value) Truth) Truth {
	slots, known := v.Slots()
	switch {
	case !known:
		return Maybe
	case slots == 0:
		return No
	}
	return v.env.Any(slots, func(slot int) Truth {
		if item := v.At(slot); !item.Absent() {
			return test(item)
		}
		return No
	})
}

// Contains answers whether a list has that text among its items.
func (v Value) Contains(text string) Truth {
	return v.Any(func(item Value) Truth { return item.Is(text) })
}

// Empty answers whether a list is absent or has no items.
func (v Value) Empty() Truth {
	return v.Any(func(item Value) Truth {
		if item.Present() {
			return Yes
		}
		return Maybe
	}).Not()
}

// AsList wraps a scalar or a map in a list, for the properties that take one or many.
func (v Value) AsList() Value {
	if v.IsScalar() || v.IsMap() {
		return Value{env: v.env, node: v.node, use: v.use, content: v.env.contents.New(content{shape: computedList, items: v.env.items.One(v)})}
	}
	return v
}
