package identity

import (
	"math"
	"unicode"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/rules/internal/check"
)

// meter adds up parts that may each depend on a condition, without trying all their combinations.
type meter struct {
	env *eval.Env
	// most says that each part counts at its largest. Otherwise the first few that vary split the scenario, and
	// the others count at their smallest.
	most   bool
	splits int
}

// measure returns the least that a sum is in the scenario, or 0, without splitting the scenario, if the sum can
// never pass a limit.
func measure(p *check.Pass, limit int, sum func(*meter) int) int {
	// Each level above a part that varies takes a split too, so this follows about five conditions.
	const mostSplits = 7
	m := &meter{env: p.Env, splits: mostSplits}
	if m.extreme(true, func() int { return sum(m) }) <= limit {
		return 0
	}
	return sum(m)
}

// apart measures one part.
func (m *meter) apart(part func() int) int {
	size := m.extreme(m.most, part)
	if m.splits > 0 && size < m.extreme(true, part) {
		m.splits--
		return part()
	}
	return size
}

// extreme returns the largest or the smallest that a part can be, and leaves the scenario as it is.
func (m *meter) extreme(most bool, part func() int) int {
	before := *m
	m.most, m.splits = most, 0
	smallest, largest := math.MaxInt, 0
	for range m.env.Scenarios() {
		size := part()
		smallest, largest = min(smallest, size), max(largest, size)
	}
	if *m = before; most {
		return largest
	}
	return min(smallest, largest)
}

// size counts the characters of a value as JSON without white space, as far as they are known.
func (m *meter) size(v eval.Value) (size int) {
	member := func(written *tree.Node, read func() eval.Value, extra int) {
		measure := func() int {
			if value := read(); value.Present() {
				return extra + m.size(value)
			}
			return 0
		}
		if written.IsScalar() {
			size += measure() // it cannot vary
		} else {
			size += m.apart(measure)
		}
	}
	switch {
	case v.IsScalar():
		if text, literal := v.Literal(); literal {
			size = nonBlanks(text)
		} else {
			size = characters(v.Symbolic())
		}
		if v.Node().IsScalar() && v.Node().Type != tree.StringType {
			return size
		}
		return len(`""`) + size
	case v.IsMap():
		for _, entry := range v.Node().Pairs() {
			member(entry.Value, func() eval.Value { return v.Get(entry.Key.Text) }, len(`"":,`)+nonBlanks(entry.Key.Text))
		}
	case v.IsList():
		slots, _ := v.Slots()
		for slot := range slots {
			written := v.Node()
			if len(written.Elements()) == slots {
				written = written.Items[slot]
			}
			member(written, func() eval.Value { return v.At(slot) }, len(","))
		}
	default:
		return 0
	}
	return max(size-len(","), 0) + len("{}")
}

// shortest gives the fewest characters that a pseudo parameter has.
var shortest = map[string]int{"AWS::AccountId": 12, "AWS::Region": len("us-east-1"), "AWS::Partition": len("aws")}

// characters counts what a text surely has, without white space.
func characters(text eval.String) (count int) {
	for _, part := range text {
		switch part.Kind {
		case eval.Parameter:
			count += shortest[part.Text]
		case eval.Literal:
			count += nonBlanks(part.Text)
		}
	}
	return count
}

func nonBlanks(text string) (count int) {
	for _, r := range text {
		count += one(!unicode.IsSpace(r))
	}
	return count
}
