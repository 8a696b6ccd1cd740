package syntax

import (
	"fmt"
	"slices"

	"github.com/deploylint/deploylint/internal/text/slab"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// builder makes the nodes of one document, and collects its problems.
type builder struct {
	document
	text    string
	nodes   slab.Of[tree.Node]
	items   slab.Of[*tree.Node]
	entries slab.Of[tree.Entry]
}

func newBuilder(text string, language tree.Language) builder {
	// Templates have about one node in 16 bytes, so a few chunks serve a file and little is left over.
	chunk := min(len(text)/128+8, 512)
	return builder{
		document: document{language: language},
		text:     text,
		nodes:    slab.Of[tree.Node]{Chunk: chunk},
		items:    slab.Of[*tree.Node]{Chunk: chunk / 2},
		entries:  slab.Of[tree.Entry]{Chunk: chunk / 2},
	}
}

func (b *builder) newNode(parent *tree.Node, start int) *tree.Node {
	node := &b.nodes.Take(1)[0]
	node.Parent, node.Span = parent, tree.Span{Start: start, End: start}
	return node
}

// fail records the first problem that makes the tree unusable.
func (b *builder) fail(problem *tree.Problem) {
	if b.fatal == nil {
		b.fatal = problem
	}
}

// maxProblems bounds what one file can report about its keys and tags.
const maxProblems = 1000

func (b *builder) report(problem tree.Problem) {
	if len(b.problems) < maxProblems {
		b.problems = append(b.problems, problem)
	}
}

// smallMap is the size up to which comparing keys in pairs beats hashing them.
const smallMap = 24

// withoutDuplicates reports each repeated key, and drops all its entries but the last.
func (b *builder) withoutDuplicates(entries []tree.Entry) []tree.Entry {
	var latest map[string]int
	if len(entries) > smallMap {
		latest = make(map[string]int, len(entries))
	}
	repeats := false
	for i, entry := range entries {
		earlier := i - 1
		if latest == nil {
			for earlier >= 0 && entries[earlier].Key.Text != entry.Key.Text {
				earlier--
			}
		} else {
			earlier = latest[entry.Key.Text] - 1
			latest[entry.Key.Text] = i + 1
		}
		if earlier >= 0 {
			b.reportDuplicate(entry, entries[earlier])
			entries[earlier].Value, repeats = nil, true
		}
	}
	if !repeats {
		return entries
	}
	return slices.DeleteFunc(entries, func(entry tree.Entry) bool { return entry.Value == nil })
}

func (b *builder) reportDuplicate(entry, earlier tree.Entry) {
	key := entry.Key
	b.report(tree.Problem{
		Kind:    tree.DuplicateKey,
		Span:    key.Span,
		Message: fmt.Sprintf("key %s appears twice in one map, so its earlier value is silently dropped", shorten(key.Text)),
		Help:    "merge the two entries, or rename one",
		Node:    key,
		Earlier: earlier.Key.Span,
		Repeats: tree.Equal(entry.Value, earlier.Value),
	})
}
