package stack

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
)

// Form is the way in which a text identifies something.
type Form uint8

// The forms of an identifier.
const (
	// UnknownForm means that the text may be anything.
	UnknownForm Form = iota
	AsName
	AsID
	AsARN
	AsURL
)

// String returns the form as a message says it.
func (f Form) String() string { return [...]string{"value", "name", "id", "ARN", "URL"}[f] }

// Identifier is what a text is known to identify. The zero value knows nothing.
type Identifier struct {
	Form Form
	// Service is the service of the thing's ARN, such as sqs, and Type its resource type. Either is empty if
	// it is not known. An ARN that is spelt out has the type of its first resource: that of an alias is a
	// function's with a Rest, and that of a stream a table's.
	Service, Type string
	// Resource is the thing itself, if it is surely in this template.
	Resource *Resource
	// Name is the name or id within an ARN or a URL that is spelt out.
	Name eval.String
	// Rest is what follows the thing's own identifier, such as :live, /* or /stream/....
	Rest eval.String
}

// Noun returns what people call a resource of a type, such as "log group". It is "resource" if that is not known.
func Noun(resourceType string) string {
	if noun := kindOf(resourceType).noun; noun != "" {
		return noun
	}
	return "resource"
}

// Yields returns the form of one of the resource's attributes, or with "" of its Ref.
func (r *Resource) Yields(attribute string) Form {
	form, _ := r.yields(attribute)
	return form
}

// yields also returns the shape of what the attribute adds to the resource's own ARN.
func (r *Resource) yields(attribute string) (form Form, suffix string) {
	switch {
	case r == nil:
		return UnknownForm, ""
	case attribute == "" && r.Is(SecurityGroupType) && !r.Get("VpcId").Present():
		return UnknownForm, "" // in the default VPC, Ref gives the name
	case attribute == "":
		return r.traits().kind.ref, ""
	}
	for _, y := range r.traits().yields {
		if y.attribute == attribute {
			return y.form, y.suffix
		}
	}
	if attribute == "Arn" && !r.YieldsAnything() {
		return AsARN, ""
	}
	return UnknownForm, ""
}

// Giving returns the Ref or the attribute that yields the resource's identifier in a form, if there is one.
func (r *Resource) Giving(form Form) (eval.String, bool) {
	if r.Yields("") == form {
		return r.Ref(), true
	}
	for _, y := range r.traits().yields {
		if y.form == form {
			return r.Att(y.attribute), true
		}
	}
	return nil, false
}

// Identify says what a text identifies, from its spelling alone: a Ref, an attribute, a parameter of one of
// AWS's types, or an ARN or a queue's URL that is spelt out. It looks up no name and tries no parameter.
func (s *Stack) Identify(text eval.String) Identifier {
	switch {
	case len(text) == 0:
		return Identifier{}
	case s.Of(text[0]) != nil:
		return s.identifyReference(text)
	case len(text) == 1 && text[0].Kind == eval.Parameter:
		if name := typeOfParameter(s.Env.Parameter(text[0].Text).Get("Type").Value()); name != "" {
			return Identifier{Form: AsID, Service: kindOf(name).service(), Type: name}
		}
	case strings.HasPrefix(text.Head(), "https://sqs."):
		return Identifier{Form: AsURL, Service: "sqs", Type: QueueType, Name: lastSegment(text)}
	}
	if arn, ok := ParseARN(text); ok {
		return identifyARN(arn)
	}
	return Identifier{}
}

func (s *Stack) identifyReference(text eval.String) Identifier {
	r, rest := s.Of(text[0]), text[1:]
	form, suffix := r.yields(text[0].Attribute)
	id := Identifier{Form: form, Service: r.traits().kind.service(), Type: r.Type, Resource: r}
	if suffix != "" || len(rest) > 0 {
		id.Rest = eval.Concat(r.spell(suffix), rest)
	}
	switch {
	case form == UnknownForm:
		return Identifier{}
	case len(rest) == 0, strings.IndexAny(rest.Head(), ":/") == 0:
		return id
	case form == AsARN:
		return Identifier{Form: form, Service: id.Service, Type: id.Type} // a longer name, or a wildcard
	}
	return Identifier{}
}

func typeOfParameter(parameterType string) string {
	switch name, isID := strings.CutSuffix(parameterType, "::Id"); {
	case isID && kindOf(name).ref == AsID:
		return name
	default:
		return ""
	}
}

func identifyARN(arn ARN) Identifier {
	id := Identifier{Form: AsARN}
	if service, ok := arn.Service.Literal(); ok && !strings.ContainsAny(service, "*?") {
		id.Service = service
	}
	k := kindOfARN(id.Service, arn)
	if k.name == "" {
		return id
	}
	id.Type = k.name
	prefix, mark := k.resourcePrefix()
	id.Name = eval.Concat(eval.Text(arn.Resource.Head()[len(prefix):]), arn.Resource[min(len(arn.Resource.Head()), 1):])
	switch mark {
	case '~':
		id.Name = lastSegment(id.Name)
	case '%':
		id.Name, id.Rest = cutBefore(id.Name, ":")
	case '$':
		id.Name, id.Rest = cutBefore(id.Name, ":/")
	default:
		id.Name = nil
	}
	return id
}

// cutBefore splits text before the first of some characters in its literal parts.
func cutBefore(text eval.String, characters string) (before, rest eval.String) {
	for i, part := range text {
		if at := strings.IndexAny(part.Text, characters); at >= 0 && part.Kind == eval.Literal {
			return eval.Concat(text[:i], eval.Text(part.Text[:at])), eval.Concat(eval.Text(part.Text[at:]), text[i+1:])
		}
	}
	return text, nil
}

func lastSegment(text eval.String) eval.String {
	for i, part := range slices.Backward(text) {
		if at := strings.LastIndexByte(part.Text, '/'); at >= 0 && part.Kind == eval.Literal {
			return eval.Concat(eval.Text(part.Text[at+1:]), text[i+1:])
		}
	}
	return text
}

// Find is Identify, and also finds a resource of the template by its name or id within an ARN or a URL. Given
// types, it finds only a resource of those, and by its bare name too.
func (s *Stack) Find(text eval.String, types ...string) Identifier {
	id := s.Identify(text)
	switch {
	case id.Resource != nil && (len(types) == 0 || id.Resource.Is(types...)):
		return id
	case len(id.Name) > 0:
		id.Resource = s.withKey(id.Name, slices.DeleteFunc(typesSpeltLike(id.Type), func(name string) bool {
			return len(types) > 0 && !slices.Contains(types, name)
		}))
	case id.Form != AsARN && id.Form != AsURL:
		name, rest := cutBefore(text, ":")
		if r := s.withKey(text, types); r != nil {
			return Identifier{Form: AsName, Service: r.traits().kind.service(), Type: r.Type, Resource: r}
		} else if len(rest) > 0 && slices.Contains(types, FunctionType) {
			if r = s.withKey(name, []string{FunctionType}); r != nil {
				return Identifier{Form: AsName, Service: "lambda", Type: r.Type, Resource: r, Rest: rest}
			}
		}
		id.Resource = nil
	default:
		id.Resource = nil
	}
	if id.Resource != nil {
		id.Type = id.Resource.Type
	}
	return id
}

// withKey returns the resource of some types that surely has a name or an id, or nil.
func (s *Stack) withKey(key eval.String, types []string) *Resource {
	if len(key) == 0 {
		return nil
	}
	if r := s.Of(key[0]); len(key) == 1 && r.Is(types...) {
		if form := r.Yields(key[0].Attribute); form == AsName || form == AsID || key[0].Attribute == r.keyHole()[0].Attribute {
			return r
		}
	}
	return s.Named(key, types...)
}

// Resolve returns the resource of the template that a value surely means, and the form in which it does, as
// Find does. It is nil for anything else, and for a resource that is not created in this scenario.
func (s *Stack) Resolve(value eval.Value, types ...string) (*Resource, Form) {
	id := s.Find(value.Symbolic(), types...)
	if id.Resource == nil || id.Resource.Exists() == eval.No {
		return nil, UnknownForm
	}
	return id.Resource, id.Form
}
