package tree

import "strconv"

// NewString returns a generated string.
//
//go:noinline
func NewString(text string) *Node { return &Node{Kind: Scalar, Style: Generated, Text: text} }

// NewInt returns a generated integer.
//
//go:noinline
func NewInt(value int) *Node {
	return &Node{Kind: Scalar, Type: IntType, Style: Generated, Text: strconv.Itoa(value)}
}

// NewBool returns a generated boolean.
//
//go:noinline
func NewBool(value bool) *Node {
	return &Node{Kind: Scalar, Type: BoolType, Style: Generated, Text: strconv.FormatBool(value)}
}

// NewList returns a generated list of the items that are not nil. Written items keep their place.
//
//go:noinline
func NewList(items ...*Node) *Node {
	list := &Node{Kind: List, Style: Generated, Items: make([]*Node, 0, len(items))}
	for _, item := range items {
		if item != nil {
			list.adopt(item)
			list.Items = append(list.Items, item)
		}
	}
	return list
}

// NewStrings returns a generated list of strings.
//
//go:noinline
func NewStrings(texts ...string) *Node {
	items := make([]*Node, len(texts))
	for i, text := range texts {
		items[i] = NewString(text)
	}
	return NewList(items...)
}

// NewMap returns a generated map of the entries whose value is not nil. Written nodes keep their place.
//
//go:noinline
func NewMap(entries ...Entry) *Node {
	mapping := &Node{Kind: Map, Style: Generated, Entries: make([]Entry, 0, len(entries))}
	for _, entry := range entries {
		if entry.Value != nil {
			mapping.adopt(entry.Key)
			mapping.adopt(entry.Value)
			mapping.Entries = append(mapping.Entries, entry)
		}
	}
	mapping.Index()
	return mapping
}

// Pair returns an entry for NewMap.
func Pair(key string, value *Node) Entry { return Entry{Key: NewString(key), Value: value} }

// NewCall returns a generated map of one key: an intrinsic function, such as Ref or Fn::Sub, or a wrapper. It is
// NewMap(Pair(name, argument)) in one allocation.
//
//go:noinline
func NewCall(name string, argument *Node) *Node {
	if argument == nil {
		return NewMap()
	}
	made := new(struct {
		call, key Node
		entries   [1]Entry
	})
	made.key.Kind, made.key.Style, made.key.Text, made.key.Parent = Scalar, Generated, name, &made.call
	made.call.Kind, made.call.Style, made.call.Entries = Map, Generated, made.entries[:]
	made.entries[0] = Entry{&made.key, argument}
	made.call.adopt(argument)
	return &made.call
}

// NewRef returns a generated Ref.
//
//go:noinline
func NewRef(name string) *Node { return NewCall("Ref", NewString(name)) }

// NewSub returns a generated Fn::Sub that has no variables of its own.
//
//go:noinline
func NewSub(text string) *Node { return NewCall("Fn::Sub", NewString(text)) }

// NewGetAtt returns a generated Fn::GetAtt.
//
//go:noinline
func NewGetAtt(id, attribute string) *Node {
	return NewCall("Fn::GetAtt", NewList(NewString(id), NewString(attribute)))
}

// For says which node a freshly generated one stands for, and returns it. Findings about it, and about
// the generated nodes inside it, appear there.
func (n *Node) For(origin *Node) *Node {
	n.Parent = origin
	return n
}

func (n *Node) adopt(child *Node) {
	if child.Style == Generated && child.Parent == nil {
		child.Parent = n
	}
}
