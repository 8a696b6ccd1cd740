package tree

// manyKeys is the size from which a map is quicker to index than to search.
const manyKeys = 48

// keyIndex answers for a large map what would take a pass over its entries.
type keyIndex struct {
	// of is the Entries that it was made of. A copy of the node may have been given others.
	of      []Entry
	entries map[string]Entry
	open    bool
}

// Index makes look-ups in a large map take constant time. Call it once the map is complete.
func (n *Node) Index() {
	if len(n.Entries) < manyKeys {
		return
	}
	index := &keyIndex{of: n.Entries, entries: make(map[string]Entry, len(n.Entries)), open: n.Open()}
	for _, entry := range n.Entries {
		index.entries[entry.Key.Text] = entry
	}
	n.index = index
}

func (n *Node) indexed() bool {
	return len(n.Entries) >= manyKeys && n.index != nil && len(n.Entries) == len(n.index.of) && &n.Entries[0] == &n.index.of[0]
}
