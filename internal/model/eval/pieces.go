package eval

import (
	"sort"
	"strings"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// piece is a stretch of a string, with the place where it is written.
type piece struct {
	// A piece is literal text or a hole. It starts at offset in the Text of node.
	text   string
	hole   String
	node   *tree.Node
	offset int
}

// pieces splits a scalar into what is written out and what is substituted.
func (v Value) pieces() []piece {
	if v.node.IsScalar() && (v.shape() == literal || len(v.text()) == 1 && v.text()[0].Node == v.node) {
		return []piece{{text: v.node.Text, node: v.node}}
	}
	tooLarge := len(v.text()) == 1 && v.text()[0] == Part{Kind: Opaque}
	if name, argument := v.node.Call(); v.shape() == symbolic && v.node == v.use && !tooLarge {
		switch arguments := argument.OneOrMany(); name {
		case "Fn::Sub":
			return v.env.subPieces(v.node, arguments)
		case "Fn::Join":
			if pieces, ok := v.env.joinPieces(arguments); ok {
				return pieces
			}
		}
	}
	if text, known := v.Literal(); known {
		return []piece{{text: text, node: v.node}}
	}
	return []piece{{hole: v.Symbolic(), node: v.node}}
}

func (e *Env) subPieces(call *tree.Node, arguments []*tree.Node) (pieces []piece) {
	var variables *tree.Node
	if len(arguments) == 2 {
		variables = arguments[1]
	}
	n, at := arguments[0], 0
	for part := range SplitSub(n.Text) {
		if !part.Variable {
			at += max(0, strings.Index(n.Text[at:], part.Text)) // past the ! of an escaped variable
			pieces = append(pieces, piece{text: part.Text, node: n, offset: at})
			at += len(part.Text)
			continue
		}
		p := piece{node: n, offset: at, hole: e.variable(call, part.Text, variables).Symbolic()}
		at += strings.IndexByte(n.Text[at:], '}') + 1
		if text, known := p.hole.Literal(); known {
			p = piece{text: text, node: variables.Get(part.Text)}
		} else if len(p.hole) == 1 && p.hole[0].Node == call {
			p.hole = String{{Kind: Opaque}}
		}
		pieces = append(pieces, p)
	}
	return pieces
}

func (e *Env) joinPieces(arguments []*tree.Node) (pieces []piece, ok bool) {
	delimiter, list := e.Eval(arguments[0]), e.Eval(arguments[1])
	items, known := list.Items()
	between := delimiter.pieces()
	for i, item := range items {
		if i > 0 {
			pieces = append(pieces, between...)
		}
		if pieces = append(pieces, item.pieces()...); len(pieces) > 4*maxParts {
			return nil, false
		}
	}
	return pieces, known && !list.Absent()
}

// origin says that a piece starts at an offset of the text that it is part of.
type origin struct {
	start int
	piece
}

// locator finds where the bytes of a text that was put together from pieces are written.
type locator struct {
	origins []origin
	source  string
	offsets map[*tree.Node][]int
}

func (l *locator) span(within tree.Span) tree.Span {
	start := l.place(within.Start).Start
	return tree.Span{Start: start, End: max(start, l.place(max(within.Start, within.End-1)).End)}
}

// place returns the span of one byte or, if that cannot be told, of the node that it comes from.
func (l *locator) place(offset int) tree.Span {
	i := sort.Search(len(l.origins), func(i int) bool { return l.origins[i].start > offset }) - 1
	if i < 0 || l.origins[i].node.Written() == nil {
		return tree.Span{}
	}
	from := l.origins[i]
	offsets, done := l.offsets[from.node]
	if !done {
		if l.offsets == nil {
			l.offsets = map[*tree.Node][]int{}
		}
		offsets = from.node.Offsets(l.source)
		l.offsets[from.node] = offsets
	}
	at := from.offset
	if from.hole == nil {
		at += offset - from.start
	}
	if at < len(offsets) {
		return tree.Span{Start: offsets[at], End: min(offsets[at]+1, len(l.source))}
	}
	return from.node.Written().Span
}

// SpanOf returns where a range of the bytes of Text is written. It is not ok if the text is not written out
// where the resource uses it, as when it comes from a parameter or a mapping.
func (v Value) SpanOf(start, end int) (tree.Span, bool) {
	if !v.IsScalar() || v.node != v.use {
		return tree.Span{}, false
	}
	places := &locator{source: v.env.template.Text}
	length := 0
	for _, p := range v.pieces() {
		if p.hole != nil && length < end {
			return tree.Span{}, false
		}
		places.origins = append(places.origins, origin{length, p})
		length += len(p.text)
	}
	span := places.span(tree.Span{Start: start, End: end})
	return span, span != tree.Span{}
}
