package engines

import (
	"slices"
	"strings"
)

// class is the parts of a name such as db.r6g.large: the family r6g, of series r and generation 6, and the size.
type class struct {
	family, series, size string
	generation           int
}

// parseClass drops what follows the size, as in Oracle's db.r5.large.tpc1.mem2x.
func parseClass(name string) (parsed class) {
	parts := append(strings.Split(strings.ToLower(name), "."), "", "")
	if parts[0] != "db" {
		return class{}
	}
	parsed.family, parsed.size = parts[1], parts[2]
	if digit := strings.IndexAny(parsed.family, "0123456789"); digit > 0 {
		parsed.series, parsed.generation = parsed.family[:digit], numbers(parsed.family)[0]
	}
	return parsed
}

// MayOffer reports whether an instance class was offered for the engine, or may be newer than the data.
func (e *Engine) MayOffer(name string) bool {
	wanted, newest, hasFamily := parseClass(name), 0, false
	if slices.Contains(e.classes, wanted.family+"."+wanted.size) {
		return true
	}
	for _, known := range e.classes {
		own := parseClass("db." + known)
		if own == wanted {
			return true
		}
		hasFamily = hasFamily || own.family == wanted.family
		if own.series == wanted.series {
			newest = max(newest, own.generation)
		}
	}
	switch {
	case len(e.classes) == 0:
		return true
	case hasFamily || wanted.series == "" || wanted.size == "":
		return false
	case newest == 0:
		// The engine lacks the whole series: the general-purpose ones are left out of Aurora on purpose.
		return wanted.series != "m" && wanted.series != "t"
	}
	return wanted.generation >= newest
}

// Excludes reports whether an offered version lacks a family of classes that another version runs on.
func (e *Engine) Excludes(version, name string) bool {
	parts := strings.SplitN(version, ".", 3)
	own, family := e.families[strings.Join(parts[:min(len(parts), 2)], ".")], parseClass(name).family
	if own == nil || slices.Contains(own, family) {
		return false
	}
	for _, families := range e.families {
		if slices.Contains(families, family) {
			return true
		}
	}
	return false
}

// NearestClass returns an offered class that is like another: of its series and size if there is one, and of the
// oldest generation after it.
func (e *Engine) NearestClass(name string) string {
	wanted, best, bestScore := parseClass(name), "", -1
	for _, known := range e.classes {
		own, score := parseClass("db."+known), 0
		for _, alike := range []bool{own.series == wanted.series, own.size == wanted.size, own.generation >= wanted.generation, own.size == "medium" || own.size == "large"} {
			if score *= 2; alike {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = "db."+known, score
		}
	}
	return best
}
