package check

import (
	"cmp"
	"maps"

	"github.com/deploylint/deploylint/internal/text/fileset"
	"github.com/deploylint/deploylint/internal/text/identity"
	"github.com/deploylint/deploylint/internal/text/order"
	"github.com/deploylint/deploylint/internal/text/secret"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
)

// other is a file besides the template that findings and notes may point into.
type other struct {
	file *tree.File
	// through is the node of the template that last led to it.
	through *tree.Node
}

// ReadFile parses the YAML or JSON file at a path from the template's folder, which the template names at a place.
// The error is fs.ErrNotExist, one of package fileset's, or the system's. A broken file has Problems.
//
// Its nodes are places like any other. A finding at one lies in that file, belongs to the resource that named
// the file, and offers no fix. A suppression hides it from either file.
func (p *Pass) ReadFile(at Place, path string) (*tree.File, error) {
	found, tried := p.run.beside[path]
	if !tried {
		found.file, found.err = p.run.Files.Beside(p.File, path)
		if p.run.beside == nil {
			p.run.beside = map[string]reading{}
		}
		p.run.beside[path] = found
	}
	if found.err == nil && found.file != p.File {
		p.run.admit(found.file).through = p.run.placeOf(at).use
	}
	return found.file, found.err
}

// reading is what came of a path. Each row about a state machine asks for its definition.
type reading struct {
	file *tree.File
	err  error
}

// Files returns what the template can name. It may be nil.
func (p *Pass) Files() *fileset.Set { return p.run.Files }

// NoteIn adds a note at a span of the file of a name, if that can be read.
func (p *Pass) NoteIn(f *Finding, name string, span tree.Span, format string, arguments ...any) {
	if p.run.Files == nil {
		return
	}
	if file, err := p.run.Files.Load(name, nil); err == nil && span.End <= len(file.Text()) {
		f.Note(p.SpanIn(file, span), format, arguments...)
	}
}

// Admit lets notes point into a file that is parsed already, such as the template's earlier revision.
func (p *Pass) Admit(file *tree.File) {
	if file != p.File {
		p.run.admit(file)
	}
}

// SpanIn returns a place that is a range of text in a file that was read or admitted, and need not parse.
func (p *Pass) SpanIn(file *tree.File, span tree.Span) Place {
	if file == p.File {
		return Span(nil, span)
	}
	standIn := &tree.Node{Span: span}
	p.run.others[standIn] = p.run.admit(file)
	return Span(standIn, span)
}

// Admitted returns the other files that findings may point into, in order of path.
func (r *Run) Admitted() []*tree.File {
	return order.Sorted(maps.Keys(r.admitted), func(a, b *tree.File) int { return cmp.Compare(a.Path(), b.Path()) })
}

func (r *Run) admit(file *tree.File) *other {
	if r.others == nil {
		r.others, r.admitted = map[*tree.Node]*other{}, map[*tree.File]*other{}
	}
	if r.admitted[file] == nil {
		r.admitted[file] = &other{file: file}
		if file.Root() != nil {
			r.others[file.Root()] = r.admitted[file]
		}
	}
	return r.admitted[file]
}

// otherOf returns the other file that holds a node, or nil.
func (r *Run) otherOf(n *tree.Node) *other {
	if len(r.others) == 0 || n == nil {
		return nil
	}
	for n.Parent != nil {
		n = n.Parent
	}
	return r.others[n]
}

// anchored gives a place in another file a use in the template.
func (r *Run) anchored(at place) place {
	if o := r.otherOf(at.use); o != nil {
		at.use = o.through
	}
	return at
}

// in returns the publisher of the file that holds a place.
func (p publisher) in(at place) publisher {
	o := p.otherOf(at.cause)
	if o == nil {
		return p
	}
	if p.publishers == nil {
		p.publishers = map[*tree.File]publisher{}
	}
	if _, made := p.publishers[o.file]; !made {
		p.publishers[o.file] = publisher{Run: p.Run, file: o.file, secrets: secret.Find(o.file), excerpts: map[int]string{}}
	}
	return p.publishers[o.file]
}

// locate returns where a place is, in whichever file, and its line of text.
func (p publisher) locate(at place) (report.Location, string) {
	p = p.in(at)
	location := p.location(p.span(at))
	return location, p.excerpt(location.Line)
}

// hashLines gives each of the merged findings the hash of its line.
func (p publisher) hashLines(findings []report.Finding) {
	indexes := make([]int, len(findings))
	for i := range indexes {
		indexes[i] = i
	}
	fileOf := func(i int) *tree.File { return p.in(p.merged[i].place).file }
	for _, same := range group(indexes, fileOf) {
		lines := make([]int, len(same))
		for n, i := range same {
			lines[n] = findings[i].Line
		}
		hashes := identity.LineHashes(fileOf(same[0]).Text(), lines)
		for _, i := range same {
			findings[i].LineHash = hashes[findings[i].Line]
		}
	}
}

// compareFiles puts the template's own findings before those in other files.
func compareFiles(own, a, b string) int {
	rank := func(file string) string {
		if file == own {
			return ""
		}
		return file
	}
	return cmp.Compare(rank(a), rank(b))
}
