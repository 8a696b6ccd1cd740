package syntax

import (
	"encoding/json"
	"strings"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// jsonReader builds the tree of a text. It only notices what is not JSON, and leaves the words for that to encoding/json.
type jsonReader struct {
	builder
	offset int
	// stopped says that the text is not JSON, or nests too deep.
	stopped bool
	// openItems and openEntries are stacks of the members of the collections being read.
	openItems   []*tree.Node
	openEntries []tree.Entry
}

// ParseJSON reads JSON that is no file of its own. It returns the root, or else why there is none.
func ParseJSON(text string) (*tree.Node, *tree.Problem) {
	result := parseJSON(text)
	if result.fatal != nil {
		result.fatal.Message = strings.TrimSuffix(result.fatal.Message, cannotBeParsed)
		return nil, result.fatal
	}
	return result.root, nil
}

func parseJSON(text string) document {
	reader := jsonReader{builder: newBuilder(text, tree.JSON)}
	if reader.fatal = checkValueCount(text); reader.fatal != nil {
		return reader.document
	}
	reader.root = reader.value(nil, 0)
	if reader.skipBlanks(); reader.stopped || reader.offset < len(text) {
		if reader.fatal == nil || !json.Valid([]byte(text)) {
			return document{language: tree.JSON, fatal: diagnoseJSON(text)}
		}
	}
	return reader.document
}

// skipBlanks moves to the next token, and returns its first byte, or 0 at the end.
func (r *jsonReader) skipBlanks() byte {
	for at, text := r.offset, r.text; at < len(text); at++ {
		if c := text[at]; c != ' ' && !isBlank(c) {
			r.offset = at
			return c
		}
	}
	r.offset = len(r.text)
	return 0
}

// take moves past a mark, if that comes next.
func (r *jsonReader) take(mark byte) bool {
	if r.skipBlanks() != mark {
		return false
	}
	r.offset++
	return true
}

func (r *jsonReader) demand(holds bool) { r.stopped = r.stopped || !holds }

// goesOn moves past what follows a member, and reports whether another one comes.
func (r *jsonReader) goesOn(closer byte) bool {
	if r.stopped || r.take(closer) {
		return false
	}
	r.demand(r.take(','))
	return !r.stopped
}

func (r *jsonReader) value(parent *tree.Node, depth int) *tree.Node {
	first := r.skipBlanks()
	node := r.newNode(parent, r.offset)
	switch {
	case depth > maxDepth:
		r.fail(tooDeep(r.offset))
		r.stopped = true
	case first == '{':
		r.object(node, depth)
	case first == '[':
		r.array(node, depth)
	case first == '"':
		r.string(node)
	default:
		r.literal(node)
	}
	node.Span.End = r.offset
	return node
}

func (r *jsonReader) object(node *tree.Node, depth int) {
	r.offset++
	base := len(r.openEntries)
	for more := !r.take('}'); more; more = r.goesOn('}') {
		if r.demand(r.skipBlanks() == '"'); r.stopped {
			break
		}
		key := r.value(node, depth)
		if r.demand(r.take(':')); !r.stopped {
			value := r.value(node, depth+1)
			r.openEntries = append(r.openEntries, tree.Entry{Key: key, Value: value})
		}
	}
	entries := r.entries.Take(len(r.openEntries) - base)
	copy(entries, r.openEntries[base:])
	r.openEntries = r.openEntries[:base]
	node.Kind, node.Style, node.Entries = tree.Map, tree.Flow, r.withoutDuplicates(entries)
	node.Index()
}

func (r *jsonReader) array(node *tree.Node, depth int) {
	r.offset++
	base := len(r.openItems)
	for more := !r.take(']'); more; more = r.goesOn(']') {
		item := r.value(node, depth+1)
		r.openItems = append(r.openItems, item)
	}
	node.Kind, node.Style, node.Items = tree.List, tree.Flow, r.items.Take(len(r.openItems)-base)
	copy(node.Items, r.openItems[base:])
	r.openItems = r.openItems[:base]
}

func (r *jsonReader) string(node *tree.Node) {
	node.Kind, node.Style = tree.Scalar, tree.DoubleQuoted
	start, text := r.offset, r.text
	end := start + 1
	for end < len(text) && text[end] != '"' && text[end] != '\\' && text[end] >= ' ' {
		end++
	}
	if end < len(text) && text[end] == '"' {
		node.Text, r.offset = text[start+1:end], end+1
		return
	}
	r.offset = doubleQuotedEnd(text, start)
	r.demand(json.Unmarshal([]byte(text[start:r.offset]), &node.Text) == nil)
}

func (r *jsonReader) literal(node *tree.Node) {
	start := r.offset
	for r.offset < len(r.text) && !isBlank(r.text[r.offset]) && !isFlowIndicator(r.text[r.offset]) {
		r.offset++
	}
	node.Kind, node.Text = tree.Scalar, r.text[start:r.offset]
	switch node.Text {
	case "null":
		node.Kind = tree.Null
	case "true", "false":
		node.Type = tree.BoolType
	default:
		r.demand(json.Valid([]byte(node.Text))) // which leaves only a number
		if node.Type = tree.IntType; strings.ContainsAny(node.Text, ".eE") {
			node.Type = tree.FloatType
		}
	}
}
