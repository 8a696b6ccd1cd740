package syntax

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/deploylint/deploylint/internal/text/tree"
)

func parseYAML(text string) document {
	converter := newConverter(text)
	if converter.fatal = checkValueCount(text); converter.fatal != nil {
		return converter.document
	}
	repair := repair{text: text}
	stream := decodeLikelyYAML(text)
	for stream.err != nil && repair.attempt(stream.err) {
		stream = decodeYAML(repair.text, "")
	}
	if stream.err != nil {
		converter.fatal = diagnoseYAML(text, repair.text, stream)
		return converter.document
	}
	if stream.first != nil {
		repair.restore(stream.first)
		converter.root, _ = converter.convert(stream.first, nil, 0, 0)
	}
	if stream.second != nil {
		converter.report(*secondDocument(text, converter.cursor.seek(stream.second.Line, stream.second.Column)))
	}
	return converter.document
}

func secondDocument(text string, marker int) *tree.Problem {
	return syntaxError(tree.Span{Start: marker, End: wordEnd(text, marker)},
		"a second YAML document starts here, but only one is allowed, so the file is rejected",
		"remove this marker, or move what follows to a file of its own")
}

// stream is what yaml.v3 makes of a text. Documents with nothing in them do not count.
type stream struct {
	// first is the content of the first document, and second the document after it.
	first, second *yaml.Node
	err           error
	// read is how much of the text the parser had taken when it failed.
	read int
}

// firstLine is yaml.v3's number for a text's first line. A blank line goes before it, because errors
// leave out the position of whatever starts on line 1.
const firstLine = 2

// decodeLikelyYAML is decodeYAML for a text that will most likely parse. A short one is read in one piece at first.
func decodeLikelyYAML(text string) stream {
	const short = 64 << 10
	if len(text) < short {
		if result := decodeFrom(&trickle{text: text, piece: short}, ""); result.err == nil {
			return result
		}
	}
	return decodeYAML(text, "")
}

func decodeYAML(text, suffix string) stream {
	const aboutALine = 64
	return decodeFrom(&trickle{text: text, piece: aboutALine}, suffix)
}

func decodeFrom(source *trickle, suffix string) stream {
	var result stream
	decoder := yaml.NewDecoder(io.MultiReader(strings.NewReader("\n"), source, strings.NewReader(suffix)))
	for result.second == nil {
		next := new(yaml.Node)
		if err := decoder.Decode(next); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return stream{err: err, read: source.read}
		}
		switch content := next.Content[0]; {
		case isEmpty(content):
		case result.first == nil:
			result.first = content
		default:
			result.second = next
		}
	}
	return result
}

// trickle hands over a piece at a time, and so knows how far the parser got.
type trickle struct {
	text        string
	piece, read int
}

func (t *trickle) Read(buffer []byte) (int, error) {
	if t.read == len(t.text) {
		return 0, io.EOF
	}
	count := copy(buffer, t.text[t.read:min(t.read+t.piece, len(t.text))])
	t.read += count
	return count, nil
}

// isEmpty reports whether nothing at all is written for a node.
func isEmpty(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Value == "" && node.Style == 0 && node.Anchor == ""
}

// splitError returns the words of an error of yaml.v3, and its line number if it has one.
func splitError(err error) (problem string, line int) {
	if err == nil {
		return "", 0
	}
	problem = strings.TrimPrefix(err.Error(), "yaml: ")
	if rest, ok := strings.CutPrefix(problem, "line "); ok {
		number, words, _ := strings.Cut(rest, ": ")
		if line, err := strconv.Atoi(number); err == nil {
			return words, line
		}
	}
	return problem, 0
}
