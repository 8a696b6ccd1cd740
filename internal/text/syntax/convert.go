package syntax

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// converter turns yaml.v3's nodes, which know only where they start, into a tree with spans.
type converter struct {
	builder
	cursor  cursor
	anchors map[*yaml.Node]anchor
	// written and aliased count the nodes so far, and deepest is the greatest depth in the current anchor.
	written, aliased, deepest int
	// lastKey is the latest key, and inKey says that the next one is being read.
	lastKey string
	inKey   bool
	// hasHash says that a # is written somewhere.
	hasHash bool
}

// anchor is a finished node that aliases may name, with its size and height once expanded.
type anchor struct {
	node         *tree.Node
	size, height int
}

func newConverter(text string) *converter {
	return &converter{builder: newBuilder(text, tree.YAML), cursor: newCursor(text), hasHash: strings.Contains(text, "#")}
}

// convert returns the node for source, and the offset after its text, which for an alias is not the
// node's end. The text before offset after is already taken.
func (c *converter) convert(source *yaml.Node, parent *tree.Node, after, depth int) (*tree.Node, int) {
	if isEmpty(source) && parent.IsMap() {
		if place, ok := c.emptyValue(after); ok {
			return c.newNode(parent, place), place
		}
	}
	start := max(after, c.cursor.seek(source.Line, source.Column))
	if depth > maxDepth {
		c.fail(tooDeep(start))
	}
	if c.fatal != nil {
		return c.newNode(parent, start), start
	}
	if source.Kind == yaml.AliasNode {
		return c.alias(source, start, depth)
	}

	size, deepest := c.written+c.aliased, c.deepest
	c.written += 1 + len(source.Value)/bytesPerNode
	c.deepest = depth
	node := c.node(source, parent, start, depth)
	if source.Anchor != "" {
		if c.anchors == nil {
			c.anchors = map[*yaml.Node]anchor{}
		}
		c.anchors[source] = anchor{node: node, size: c.written + c.aliased - size, height: c.deepest - depth}
	}
	c.deepest = max(c.deepest, deepest)
	return node, node.Span.End
}

// emptyValue places an empty value, whose position in yaml.v3 may be that of the next token. It declines
// if the bare tag ! is written there.
func (c *converter) emptyValue(keyEnd int) (place int, ok bool) {
	colon := SkipBlanks(c.text, keyEnd)
	if !strings.HasPrefix(c.text[colon:], ":") {
		return keyEnd, true
	}
	next := SkipBlanks(c.text, colon+1)
	return colon + 1, !strings.HasPrefix(c.text[next:], "!")
}

func (c *converter) alias(source *yaml.Node, start, depth int) (*tree.Node, int) {
	span := tree.Span{Start: start, End: NameEnd(c.text, start)}
	target, finished := c.anchors[source.Alias]
	if !finished {
		c.fail(syntaxError(span, "alias *"+shorten(source.Value)+" is inside the value that it names, so it never ends",
			"move the shared part to an anchor of its own"))
		return c.newNode(nil, start), span.End
	}
	c.deepest = max(c.deepest, depth+target.height)
	if c.aliased += target.size; c.aliased > maxAliased {
		c.fail(tooMuchAliased(span))
	} else if c.deepest > maxDepth {
		c.fail(tooDeep(start))
	}
	target.node.Anchored = true
	return target.node, span.End
}

// properties finds the tag and the anchor at start. It returns the tag's span and the end of both.
func (c *converter) properties(source *yaml.Node, start int) (tag tree.Span, end int) {
	// The bare tag ! leaves no trace in the node. Before a block map it belongs to the first key.
	tagged := source.Style&yaml.TaggedStyle != 0 || source.Kind != yaml.MappingNode || source.Style&yaml.FlowStyle != 0
	anchored := source.Anchor != ""
	end = start
	for next := start; next < len(c.text); next = SkipBlanks(c.text, end) {
		switch {
		case c.text[next] == '!' && tagged && (source.Style&yaml.TaggedStyle != 0 || wordEnd(c.text, next) == next+1):
			end, tagged = wordEnd(c.text, next), false
			tag = tree.Span{Start: next, End: end}
		case c.text[next] == '&' && anchored:
			end, anchored = NameEnd(c.text, next), false
		default:
			return tag, end
		}
	}
	return tag, end
}

// node converts anything but an alias. A span leaves out a leading anchor, so that it survives an edit.
func (c *converter) node(source *yaml.Node, parent *tree.Node, start, depth int) *tree.Node {
	if isBareWord(source) && strings.HasPrefix(c.text[start:], source.Value) { // as most nodes are
		node := c.newNode(parent, start)
		c.scalar(node, source)
		node.Kind, node.Type = Resolve(node.Text)
		return node
	}
	tag, content := c.properties(source, start)
	if source.Kind != yaml.ScalarNode || source.Value != "" || source.Style&^yaml.TaggedStyle != 0 {
		content = SkipBlanks(c.text, content)
	}
	if source.Style&yaml.TaggedStyle != 0 && !isStandardTag(source.Tag) {
		return c.call(source, parent, tag, content, depth)
	}
	node := c.content(source, parent, content, depth)
	if source.Kind == yaml.ScalarNode {
		if tag.End > 0 {
			node.Span.Start = tag.Start
		}
		typeScalar(node, source)
	}
	return node
}

// isBareWord reports whether a node is a scalar with no quotes, tag or anchor.
func isBareWord(source *yaml.Node) bool {
	return source.Kind == yaml.ScalarNode && source.Style == 0 && source.Anchor == "" && source.Value != "" && source.Value[0] != '!'
}

func typeScalar(node *tree.Node, source *yaml.Node) {
	if source.Style&yaml.TaggedStyle == 0 && node.Style != tree.Plain {
		return
	}
	if source.Style&yaml.TaggedStyle == 0 || source.Tag == "!!int" || source.Tag == "!!float" || source.Tag == "!!bool" || source.Tag == "!!null" {
		node.Kind, node.Type = Resolve(node.Text)
	}
}

// call converts a short-form function. A scalar argument is always a string, as in the AWS CLI.
func (c *converter) call(source *yaml.Node, parent *tree.Node, tag tree.Span, content, depth int) *tree.Node {
	function, known := functionOf(source.Tag)
	call := c.newNode(parent, tag.Start)
	if !known && !isPreprocessorTag(source.Tag) && len(c.problems) < maxProblems {
		c.report(unknownTag(source.Tag, call, tag))
	}
	key := c.newNode(call, tag.Start)
	key.Kind, key.Text, key.Span = tree.Scalar, function, tag
	if c.deepest = depth + 1; c.deepest > maxDepth {
		c.fail(tooDeep(tag.Start))
	}
	argument := c.content(source, call, content, depth+1)
	call.Kind, call.Style, call.Span.End, call.Entries = tree.Map, tree.Tag, argument.Span.End, c.entries.Take(1)
	call.Entries[0] = tree.Entry{Key: key, Value: argument}
	return call
}

func (c *converter) content(source *yaml.Node, parent *tree.Node, start, depth int) *tree.Node {
	node := c.newNode(parent, start)
	switch source.Kind {
	case yaml.MappingNode:
		c.mapping(node, source, depth)
	case yaml.SequenceNode:
		c.list(node, source, depth)
	default:
		c.scalar(node, source)
	}
	return node
}

func (c *converter) scalar(node *tree.Node, source *yaml.Node) {
	start := node.Span.Start
	node.Kind, node.Text = tree.Scalar, source.Value
	switch {
	case source.Style&yaml.DoubleQuotedStyle != 0:
		node.Style, node.Span.End = tree.DoubleQuoted, doubleQuotedEnd(c.text, start)
	case source.Style&yaml.SingleQuotedStyle != 0:
		node.Style, node.Span.End = tree.SingleQuoted, singleQuotedEnd(c.text, start)
	case source.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		body := nextBreak(c.text, start)
		node.Style, node.Span.End = tree.Block, contentEnd(c.text, body, node.Text)
		if node.Span.End == body {
			node.Span.End = blockHeaderEnd(c.text, start)
		}
		start = body // the header may end in a comment
	case strings.HasPrefix(c.text[start:], node.Text):
		node.Span.End = start + len(node.Text)
	default:
		node.Span.End = contentEnd(c.text, start, node.Text)
	}
	if node.Style == tree.Plain && !c.cursor.plain {
		c.checkPasted(node)
	}
	if c.hasHash && strings.Contains(node.Text, "#") {
		c.literals = append(c.literals, tree.Span{Start: start, End: node.Span.End})
	}
}

func (c *converter) list(node *tree.Node, source *yaml.Node, depth int) {
	node.Kind, node.Items = tree.List, c.items.Take(len(source.Content))
	end := node.Span.Start
	for i, item := range source.Content {
		node.Items[i], end = c.convert(item, node, end, depth+1)
	}
	if node.Span.End = end; source.Style&yaml.FlowStyle != 0 {
		node.Style, node.Span.End = tree.Flow, c.afterBracket(max(end, node.Span.Start+1))
	}
}

// afterBracket returns the end of a flow collection, given the end of its last member.
func (c *converter) afterBracket(offset int) int {
	for offset = SkipBlanks(c.text, offset); offset < len(c.text); offset = SkipBlanks(c.text, offset+1) {
		if c.text[offset] == ']' || c.text[offset] == '}' {
			return offset + 1
		}
	}
	return len(c.text)
}
