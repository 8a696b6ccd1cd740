package plan

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fatih/color"
	"github.com/mattn/go-runewidth"

	"github.com/deploylint/deploylint/internal/text/safetext"
)

// pageWidth is how many columns the text takes at most.
const pageWidth = 80

const indent = "  "

// textWriter lays out sections for a terminal. Colour only repeats what the words and shapes say.
type textWriter struct {
	w       io.Writer
	colored bool
}

// WriteText writes the plan for people.
func (p Plan) WriteText(w io.Writer, colored bool) {
	t, o := textWriter{w, colored}, p.outline()
	if omissions := p.omissions(); omissions != "" {
		t.paragraph("INCOMPLETE  ", omissions, color.Bold, color.FgYellow)
		fmt.Fprintln(w)
	}
	if p.compared {
		t.changes(p)
	}
	if len(o.topics) == 0 {
		if len(p.Unchecked) == 0 || !p.compared {
			t.paragraph("", p.nothing())
		}
		return
	}
	if p.compared {
		fmt.Fprintln(w)
	}
	t.overview(o)
	for i, topic := range o.topics {
		drawn, brief := topic.split()
		for j, s := range drawn {
			if i+j > 0 || len(o.overview) > 0 {
				fmt.Fprintln(w)
			}
			t.section(s)
		}
		t.otherScenarios(brief)
	}
	if len(o.assumptions) > 0 {
		fmt.Fprintf(w, "\n%s\n", t.paint("Assumptions", color.Bold))
	}
	for _, assumption := range o.assumptions {
		t.paragraph(indent+"- ", assumption)
	}
}

func (t textWriter) paint(text string, attributes ...color.Attribute) string {
	if !t.colored || len(attributes) == 0 {
		return text
	}
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}

func (v verdict) attributes() []color.Attribute {
	return []color.Attribute{color.Bold, [...]color.Attribute{color.FgGreen, color.FgCyan, color.FgYellow, color.FgRed}[v.tone]}
}

// paragraph writes text beside a lead, which is painted, and wraps it under its own first word.
func (t textWriter) paragraph(lead, text string, attributes ...color.Attribute) {
	for i, line := range wrap(text, pageWidth-width(lead)) {
		if i == 0 {
			t.line(t.paint(lead, attributes...), line)
		} else {
			t.line(strings.Repeat(" ", width(lead)), line)
		}
	}
}

func (t textWriter) line(lead, text string) {
	for _, piece := range [...]string{lead, text, "\n"} {
		_, _ = io.WriteString(t.w, piece) // the writer keeps its first error
	}
}

func (t textWriter) overview(o outline) {
	topics, widest := o.overview, 0
	for _, topic := range topics {
		gravest, _ := topic.worst()
		widest = max(widest, len(gravest.label))
	}
	if len(topics) > mostListed {
		for _, s := range o.summaries() {
			t.paragraph(fmt.Sprintf("%s%5s  ", pad(s.label, widest), number(len(s.nouns))), s.kinds(), s.attributes()...)
		}
		fmt.Fprintf(t.w, "\n%s\n", narrowing)
		return
	}
	for _, topic := range topics {
		gravest, scope := topic.worst()
		t.paragraph(pad(gravest.label, widest+2), strings.TrimSpace(topic[0].title+" ("+topic[0].place+") "+scope), gravest.attributes()...)
	}
}

func (t textWriter) section(s *section) {
	for _, line := range wrap(s.heading(), pageWidth) {
		fmt.Fprintln(t.w, t.paint(line, color.Bold))
	}
	t.paragraph("", s.origin())
	fmt.Fprintln(t.w)
	t.paragraph(indent+s.verdict.label+indent, s.verdict.text, s.verdict.attributes()...)
	if s.stairs.showsSomething() {
		t.stairs(s.stairs)
	}
	for _, table := range s.tables {
		fmt.Fprintln(t.w)
		for _, line := range table.draw(pageWidth - len(indent)) {
			fmt.Fprintln(t.w, indent+line)
		}
	}
	if len(s.facts) == 0 {
		return
	}
	fmt.Fprintln(t.w)
	widest := len(slices.MaxFunc(s.facts, func(a, b fact) int { return len(a.label) - len(b.label) }).label)
	lead := ""
	for i, f := range s.facts {
		if i == 0 || f.label != s.facts[i-1].label {
			lead = indent + pad(f.label, widest+2)
		}
		t.paragraph(lead, f.text, color.Faint)
	}
}

func (t textWriter) stairs(s stairs) {
	lines, markColumn := s.draw()
	fmt.Fprintln(t.w)
	for _, line := range lines {
		fmt.Fprintln(t.w, indent+strings.TrimRight(line, " "))
	}
	if s.mark == 0 {
		return
	}
	const leftmost = len(indent + stairGutter)
	// The caption starts under the mark if it fits there, and otherwise ends under it.
	text, lead := s.markText(), len(indent)+markColumn
	if size := width(safetext.Line(text)); lead+size+len("^ ") <= pageWidth {
		t.paragraph(strings.Repeat(" ", lead)+"^ ", text, color.Bold)
	} else {
		t.paragraph(strings.Repeat(" ", max(leftmost, lead-size-1)), text+" ^")
	}
}

func (t textWriter) otherScenarios(sections topic) {
	if len(sections) > 0 {
		fmt.Fprintf(t.w, "\n%s%s\n", indent, t.paint("Other scenarios (--parameter draws one)", color.Bold))
	}
	for _, d := range sections.digests() {
		t.paragraph(indent+d.label+indent, d.text, d.attributes()...)
		for _, when := range d.whens {
			t.paragraph(indent+indent+"- ", when)
		}
	}
}

// ruler measures text without regard to the locale, so that the output is the same everywhere.
func ruler() *runewidth.Condition { return &runewidth.Condition{StrictEmojiNeutral: true} }

func width(text string) int {
	if isPlain(text) {
		return len(text)
	}
	return ruler().StringWidth(text)
}

// isPlain reports whether each byte of a text takes one column.
func isPlain(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-width(text)))
}

// wrap makes text harmless, and breaks it into lines: between words, or inside one that is too long.
func wrap(text string, columns int) []string {
	// Making the start of a line harmless can lengthen it by this much.
	const escapeRoom = len(`\x3a`) - 1
	text = safetext.Line(text)
	if strings.Contains(text, "::") && columns > 2*escapeRoom {
		columns -= escapeRoom
	}
	if len(text) <= columns && isPlain(text) && strings.Trim(text, " ") == text && !strings.Contains(text, "  ") {
		return []string{text}
	}
	var lines, words []string
	used := 0
	for word := range strings.FieldsSeq(text) {
		if len(words) > 0 && used+1+width(word) > columns {
			lines, words = append(lines, strings.Join(words, " ")), words[:0]
		}
		if len(words) == 0 {
			if used = -1; width(word) > columns {
				pieces := strings.Split(ruler().Wrap(word, columns), "\n")
				lines, word = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
			}
		}
		words, used = append(words, word), used+1+width(word)
	}
	lines = append(lines, strings.Join(words, " "))
	for i, line := range lines {
		lines[i] = safetext.Line(line)
	}
	return lines
}
