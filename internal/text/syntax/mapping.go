package syntax

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/deploylint/deploylint/internal/text/tree"
)

func (c *converter) mapping(node *tree.Node, source *yaml.Node, depth int) {
	node.Kind = tree.Map
	entries := c.entries.Take(len(source.Content) / 2)[:0]
	var merged []*tree.Node
	end := node.Span.Start
	for i := 0; i < len(source.Content) && c.fatal == nil; i += 2 {
		var entry tree.Entry
		c.inKey = true
		entry.Key, end = c.key(source.Content[i], node, end, depth)
		c.inKey, c.lastKey = false, entry.Key.Text
		entry.Value, end = c.convert(source.Content[i+1], node, end, depth+1)
		if source.Content[i].Tag == "!!merge" {
			merged = append(merged, c.mergeSources(entry)...)
		} else {
			entries = append(entries, entry)
		}
	}
	node.Entries, node.Span.End = withMerged(c.withoutDuplicates(entries), merged), end
	node.Index()
	if source.Style&yaml.FlowStyle != 0 {
		node.Style = tree.Flow
		// A single pair in a flow list needs no braces.
		if strings.HasPrefix(c.text[node.Span.Start:], "{") {
			node.Span.End = c.afterBracket(max(end, node.Span.Start+1))
		}
	}
}

func (c *converter) key(source *yaml.Node, mapping *tree.Node, after, depth int) (*tree.Node, int) {
	if isEmpty(source) {
		after = max(after, c.cursor.seek(source.Line, source.Column))
		key := c.newNode(mapping, after)
		key.Kind = tree.Scalar
		return key, after
	}
	key, end := c.convert(source, mapping, after, depth+1)
	if key.IsMap() || key.IsList() {
		c.fail(notAKey(c.text, key))
		return key, end
	}
	if source.Kind == yaml.AliasNode {
		named := key
		key = c.newNode(mapping, max(0, end-len(source.Value)-1))
		key.Type, key.Text, key.Span.End = named.Type, named.Text, end
	}
	key.Kind = tree.Scalar
	return key, end
}

func notAKey(text string, key *tree.Node) *tree.Problem {
	switch parent := key.Parent; {
	case parent != nil && strings.HasPrefix(text[parent.Span.Start:], "{{"):
		return placeholder(tree.Span{Start: parent.Span.Start, End: min(key.Span.End+1, len(text))})
	case key.Style == tree.Tag:
		return syntaxError(key.Span, "a function stands where a key belongs, so the file is rejected",
			"keys are literal text; if this is one value with a colon in it, quote the argument")
	}
	return syntaxError(key.Span, "a list or map stands where a key belongs, so the file is rejected",
		"quote it if it is text")
}

// mergeSources returns the maps that a << key brings in.
func (c *converter) mergeSources(merge tree.Entry) []*tree.Node {
	sources := merge.Value.OneOrMany()
	for _, source := range sources {
		if !source.IsMap() {
			c.fail(syntaxError(merge.Key.Span, "merge key << is given something other than a map, so the file is rejected",
				"write <<: *name, where &name marks a map"))
		}
		source.Anchored = true
	}
	return sources
}

// withMerged adds the merged entries after a map's own. Own keys win, and then the earliest source.
func withMerged(entries []tree.Entry, sources []*tree.Node) []tree.Entry {
	if len(sources) == 0 {
		return entries
	}
	taken := make(map[string]bool, len(entries))
	for _, entry := range entries {
		taken[entry.Key.Text] = true
	}
	for _, source := range sources {
		for _, entry := range source.Entries {
			if !taken[entry.Key.Text] {
				taken[entry.Key.Text] = true
				entries = append(entries, entry)
			}
		}
	}
	return entries
}
