package diff

import (
	"slices"
	"strconv"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/text/tree"
)

func (c Comparison) scalars(before, after eval.Value, schema *spec.Schema) Difference {
	if isEncoded(before) && isEncoded(after) {
		return c.scripts(before, after)
	}
	d := c.Texts(before.Symbolic(), after.Symbolic())
	switch {
	case d.Level < Sure || schema == nil:
		return d
	case schema.Traits.Has(spec.Artifact) && (IsLocal(before) || IsLocal(after)):
		return Difference{Level: Unknown}
	case !schema.Kinds.Has(spec.String) && sameQuantity(before, after):
		return Difference{}
	}
	return d
}

// IsLocal reports whether the location of some code is a path, whose content is not known.
func IsLocal(location eval.Value) bool {
	text, literal := location.Literal()
	return literal && !strings.Contains(text, "://") && !strings.Contains(text, ".amazonaws.com")
}

// sameQuantity reports whether two spellings are one number or one boolean.
func sameQuantity(before, after eval.Value) bool {
	was, _ := before.Text()
	is, known := after.Text()
	x, oldErr := strconv.ParseFloat(was, 64)
	y, newErr := strconv.ParseFloat(is, 64)
	return known && strings.EqualFold(was, is) || oldErr == nil && newErr == nil && x == y
}

func isEncoded(v eval.Value) bool {
	name, _ := v.Node().Call()
	return name == "Fn::Base64"
}

// Texts compares a string of the old revision with one of the new. It fills in names and parameters only where
// the spelling does not decide, since each one multiplies the scenarios.
func (c Comparison) Texts(was, is eval.String) Difference {
	was, is = fillMoved(c.Before.Env, was), fillMoved(c.After.Env, is)
	if c.speltAlike(was, is) {
		return c.pairwise(was, is)
	}
	was, is = fillMoved(c.Before.Env, c.Before.Expand(was)), fillMoved(c.After.Env, c.After.Expand(is))
	var shared Difference
	for len(was) > 0 && len(is) > 0 && c.alike(was[0], is[0]) {
		shared, was, is = shared.Or(c.pieces(was[0], is[0])), was[1:], is[1:]
	}
	for len(was) > 0 && len(is) > 0 && c.alike(was[len(was)-1], is[len(is)-1]) {
		shared, was, is = shared.Or(c.pieces(was[len(was)-1], is[len(is)-1])), was[:len(was)-1], is[:len(is)-1]
	}
	return c.respelt(was, is).Or(shared)
}

// respelt compares two strings that begin and end differently.
func (c Comparison) respelt(was, is eval.String) Difference {
	if c.isDeadEnd(was) || c.isDeadEnd(is) {
		return Difference{Level: Moot, deadEnd: true}
	}
	d, decided := c.byShape(was, is)
	if decided && (d.Level == Same || d.Level == Sure) {
		return d
	}
	if filled, ok := c.byShape(c.Before.Env.Resolve(was), c.After.Env.Resolve(is)); ok {
		return filled
	}
	if i := slices.IndexFunc(is, c.sources.Fresh); i >= 0 {
		return Difference{Level: Sure, Cause: c.After.Of(is[i])}
	}
	return Difference{Level: Unknown}
}

// byShape compares strings whose text differs for sure, or that are built alike. Strings of other shapes may
// well be two spellings of one value.
func (c Comparison) byShape(was, is eval.String) (d Difference, decided bool) {
	if eval.Compare(was, is) == eval.No {
		return Difference{Level: Sure}, true
	}
	if !slices.EqualFunc(was, is, func(a, b eval.Part) bool { return a.Kind != eval.Literal && b.Kind != eval.Literal || a == b }) {
		return d, false
	}
	return c.pairwise(was, is), true
}

func (c Comparison) pairwise(was, is eval.String) (d Difference) {
	for i := 0; i < len(is) && d.Level < Sure; i++ {
		d = d.Or(c.pieces(was[i], is[i]))
	}
	return d
}

func (c Comparison) speltAlike(was, is eval.String) bool { return slices.EqualFunc(was, is, c.alike) }

// alike reports whether two parts are spelt the same, but for what has been renamed.
func (c Comparison) alike(was, is eval.Part) bool {
	switch {
	case was.Kind != is.Kind:
		return false
	case was.Kind == eval.Parameter:
		return c.Before.Env.LaterName(was.Text) == is.Text
	case was.Kind == eval.Opaque:
		return tree.Equal(was.Node, is.Node)
	case was.Kind == eval.Literal:
		return was.Text == is.Text
	}
	return c.sources.LaterID(was.Text) == is.Text && was.Attribute == is.Attribute
}

// fillMoved fills in the parameters that get another value. Any other is the same on both sides.
func fillMoved(env *eval.Env, text eval.String) eval.String {
	moved := func(part eval.Part) bool { return part.Kind == eval.Parameter && env.Moved(part.Text) }
	if !slices.ContainsFunc(text, moved) {
		return text
	}
	pieces := make([]eval.String, len(text))
	for i, part := range text {
		if pieces[i] = text[i : i+1]; moved(part) {
			pieces[i] = env.Resolve(pieces[i])
		}
	}
	return eval.Concat(pieces...)
}
