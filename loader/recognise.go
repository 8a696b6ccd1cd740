package loader

import (
	"bytes"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/deploylint/deploylint/internal/text/syntax"
	"github.com/deploylint/deploylint/internal/text/tree"
)

const (
	formatVersion = "AWSTemplateFormatVersion"
	// alibabaVersion marks the templates of Alibaba Cloud, which have the same shape.
	alibabaVersion = "ROSTemplateFormatVersion"
	// bigFile is the size from which a file's top-level keys are checked before it is parsed.
	bigFile = 128 << 10
)

// mayBeTemplate rules out, without parsing, files that are plainly not templates.
func mayBeTemplate(src []byte) bool {
	isUTF16 := bytes.IndexByte(src[:min(len(src), 64)], 0) >= 0
	if !isUTF16 && !bytes.Contains(src, []byte("Resources")) && !bytes.Contains(src, []byte("AWS")) {
		return false
	}
	return len(src) < bigFile || looksLikeTemplate(syntax.Decode(src))
}

// isTemplate judges a file by its tree, or by its text if it is broken.
func isTemplate(file *tree.File) bool {
	root := file.Root()
	typed := func(resource tree.Entry) bool { return resource.Value.Get("Type") != nil }
	ofAWS := func(transform *tree.Node) bool {
		return strings.HasPrefix(transform.Text, "AWS::") || strings.HasPrefix(transform.Get("Name").Value(), "AWS::")
	}
	broken := func(problem tree.Problem) bool {
		return problem.Kind == tree.SyntaxError || problem.Kind == tree.LimitExceeded
	}
	return root.Get(formatVersion) != nil ||
		slices.ContainsFunc(root.Get("Transform").OneOrMany(), ofAWS) ||
		slices.ContainsFunc(root.Get("Resources").Pairs(), typed) && root.Get(alibabaVersion) == nil ||
		slices.ContainsFunc(file.Problems(), broken) && looksLikeTemplate(syntax.Decode(file.Raw()))
}

// looksLikeTemplate is isTemplate for a text that is not parsed.
func looksLikeTemplate(text string) bool {
	var sections, other bool
	for key := range topLevelKeys(text) {
		switch key {
		case formatVersion:
			return true
		case "Resources", "Transform":
			sections = true
		case "version", alibabaVersion: // CodeDeploy's AppSpec has a version, and Resources with AWS types
			other = true
		}
	}
	return sections && !other && strings.Contains(text, "::")
}

// topLevelKeys guesses the keys of a document that may be broken anywhere. Layout shows them, and in JSON
// so do brackets.
func topLevelKeys(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		least := len(text)
		for line := range strings.SplitSeq(strings.ReplaceAll(text, "\r", "\n"), "\n") {
			if least == 0 && strings.HasPrefix(line, " ") {
				continue // as most lines are
			}
			content := strings.TrimLeftFunc(line, unicode.IsSpace)
			if indent := len(line) - len(content); indent <= least {
				if key, ok := leadingKey(content); ok {
					if least = indent; !yield(key) {
						return
					}
				}
			}
		}
		if strings.HasPrefix(strings.TrimSpace(text), "{") {
			outerKeys(text, yield)
		}
	}
}

// outerKeys yields the keys that stand inside just one pair of brackets.
func outerKeys(text string, yield func(string) bool) {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '}' || c == ']':
			depth--
		case c == '{' || c == '[' || c == ',':
			if c != ',' {
				depth++
			}
			if depth == 1 {
				if key, ok := leadingKey(strings.TrimLeftFunc(text[i+1:], unicode.IsSpace)); ok && !yield(key) {
					return
				}
			}
		}
	}
}

// leadingKey returns the word that starts a text, in any kind of quotes, if a colon or nothing follows it.
func leadingKey(text string) (string, bool) {
	const quotes = `"'“”‘’`
	text = strings.TrimLeft(text, quotes)
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' })
	key := text[:len(text)-len(rest)]
	rest = strings.TrimLeft(rest, quotes+" \t")
	return key, key != "" && (strings.HasPrefix(rest, ":") || rest == "" && key == "Resources")
}
