// Package spec knows what AWS's resource types accept, which Lambda runtimes exist and which metrics
// are published. The data is made by tools/specgen and embedded; see docs/schema-data.md.
//
// Everything here is safe for concurrent use, and callers must not change what they are given.
package spec

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Type is a resource type.
type Type struct {
	Name       string
	Properties *Schema
	// Attributes are the documented names for Fn::GetAtt, sorted.
	Attributes []Attribute
	// Globals are the properties that a SAM template may set for all resources of this type.
	Globals []string
	// ReadOnly holds the paths of the properties that only AWS sets, sorted. See IsReadOnly.
	ReadOnly []string
	// Identifier holds the paths of the properties that together tell resources apart. It is empty if AWS sets one of them.
	Identifier []string
	// KnowsReplacement says that the traits Replaces and MayReplace are marked, so that a change of a property
	// without them is made in place. It is false for SAM's types: ask about the types that they become.
	KnowsReplacement bool
	// DeleteThenCreate says that a replacement deletes the old resource before it creates the new one.
	DeleteThenCreate bool
}

// IsReadOnly reports whether only AWS sets the property at a path, such as Arn or Endpoint/Port.
func (t *Type) IsReadOnly(path string) bool {
	_, found := slices.BinarySearch(t.ReadOnly, path)
	return found
}

// Attribute is a value that Fn::GetAtt can read.
type Attribute struct {
	Name string
	List bool
}

// Attribute returns the attribute of that name.
func (t *Type) Attribute(name string) (Attribute, bool) {
	i, found := slices.BinarySearchFunc(t.Attributes, name, func(a Attribute, name string) int {
		return strings.Compare(a.Name, name)
	})
	if !found {
		return Attribute{}, false
	}
	return t.Attributes[i], true
}

// Kinds is a set of the shapes that a value may have.
type Kinds uint8

// The shapes of a value.
const (
	String Kinds = 1 << iota
	Integer
	Number
	Boolean
	List
	Map

	Scalars  = String | Integer | Number | Boolean
	Anything = Scalars | List | Map
)

// Has reports whether the two sets have a shape in common.
func (k Kinds) Has(other Kinds) bool { return k&other != 0 }

// Traits are facts about a value that JSON Schema has no words for.
type Traits uint32

// The traits of a value.
const (
	// AnyCase means that Enum holds in any letter case.
	AnyCase Traits = 1 << iota
	// ARN means that the value is surely an ARN.
	ARN
	// IPv4Network means that the value is a CIDR block such as 10.0.0.0/16.
	IPv4Network
	// Artifact marks what may be a local path, which packaging replaces with a location in S3.
	Artifact
	// FunctionRuntime marks the runtime that a Lambda function runs on.
	FunctionRuntime
	// FunctionTimeout marks a Lambda function's timeout, whose limit depends on where the function runs.
	FunctionTimeout
	// FunctionVariables marks a Lambda function's environment variables, of which some names are reserved.
	FunctionVariables
	// NumberedVersion marks a launch template version that may not be $Latest or $Default.
	NumberedVersion
	// ReadBySAM marks a map that the SAM transform reads itself. To it a blank value is an absent one.
	ReadBySAM
	// DropsUnknown marks a map whose unknown keys SAM ignores, rather than refuses.
	DropsUnknown
	// Exact marks a scalar that SAM does not convert: "true" is no boolean, and 1 is no string.
	Exact
	// Replaces marks a value of which any change, also of a part, replaces the resource.
	Replaces
	// MayReplace marks a value whose change replaces the resource in some cases, or according to one source only.
	// A part of it may still have Replaces.
	MayReplace
	// Unordered marks a list whose order means nothing.
	Unordered
	// Unique marks a list that may not hold an item twice.
	Unique
	// CountsRepeatsOnce marks a list whose Count bounds the different items.
	CountsRepeatsOnce
	// FunctionSize marks a Lambda function's memory or storage in MB, whose limit depends on where the function runs.
	FunctionSize
	// SkippedIfIncomplete marks a map that CloudFormation leaves out, without an error, if it has none of its Choices.
	SkippedIfIncomplete
	// OnceJSON marks a map that was free-form JSON in earlier schemas, and may still be read more freely than today's says.
	OnceJSON
)

// Has reports whether the two sets have a trait in common.
func (t Traits) Has(other Traits) bool { return t&other != 0 }

// Schema describes a value. It has no alternatives: oneOf and anyOf are folded into one schema that
// accepts whatever any of them does, so checking a value never backtracks. A nil schema accepts anything.
// Schemas may form cycles.
type Schema struct {
	Kinds  Kinds
	Traits Traits

	// Enum lists the allowed scalars, and a scalar must match one of Patterns. Either may be empty.
	// Patterns are in Java's syntax, as AWS writes them: see Matches.
	Enum, Patterns []string
	// Forms are the kinds of identifier of which the text must be one, if there are any.
	Forms Forms
	// Range bounds a number, Length the characters of a string, and Count the items of a list.
	Range, Length, Count *Bounds

	// Items describes the items of a list.
	Items *Schema

	// Properties are the known keys of a map, sorted. Other keys are mistakes if it is Closed, and
	// are otherwise described by Values.
	Properties []Property
	Closed     bool
	Values     *Schema
	// Required keys must all be present, and so must all the keys of at least one of the Choices.
	Required []string
	Choices  [][]string
	// Excludes holds keys that cannot stand together, and Needs keys that cannot stand alone.
	Excludes, Needs []Pair
	// Variants, sorted, describe a map's Properties for each value of its Type, as in a SAM event.
	Variants []Property
}

// Property is a named schema.
type Property struct {
	Name   string
	Schema *Schema
}

// Pair relates one key of a map to another.
type Pair struct{ Key, Other string }

// Bounds is an inclusive range. An open end is infinite.
type Bounds struct{ Min, Max float64 }

// Contains reports whether n is within the bounds. Nil bounds contain everything.
func (b *Bounds) Contains(n float64) bool { return b == nil || b.Min <= n && n <= b.Max }

// String says the bounds in words, as in "at most 5". It is empty if they bound nothing.
func (b *Bounds) String() string {
	if b == nil || math.IsInf(b.Min, -1) && math.IsInf(b.Max, 1) {
		return ""
	}
	least, most := strconv.FormatFloat(b.Min, 'f', -1, 64), strconv.FormatFloat(b.Max, 'f', -1, 64)
	switch {
	case b.Min == b.Max:
		return "exactly " + most
	case math.IsInf(b.Min, -1):
		return "at most " + most
	case math.IsInf(b.Max, 1):
		return "at least " + least
	}
	return "from " + least + " to " + most
}

// Property returns the schema of a known key.
func (s *Schema) Property(name string) (*Schema, bool) {
	if s == nil {
		return nil, false
	}
	return find(s.Properties, name)
}

// Variant returns the schema of Properties for a known Type.
func (s *Schema) Variant(name string) (*Schema, bool) { return find(s.Variants, name) }

// PropertyNames returns the known keys, sorted.
func (s *Schema) PropertyNames() []string {
	names := make([]string, len(s.Properties))
	for i, property := range s.Properties {
		names[i] = property.Name
	}
	return names
}

// SetProperty adds a known key, or replaces its schema. It is for building schemas.
func (s *Schema) SetProperty(name string, schema *Schema) {
	if i, found := slices.BinarySearchFunc(s.Properties, name, func(p Property, name string) int { return strings.Compare(p.Name, name) }); found {
		s.Properties[i].Schema = schema
	} else {
		s.Properties = slices.Insert(s.Properties, i, Property{name, schema})
	}
}

// find runs for every key of every template. A map has few enough keys that their lengths rule them out sooner than a
// binary search does.
func find(properties []Property, name string) (*Schema, bool) {
	for i := range properties {
		if properties[i].Name == name {
			return properties[i].Schema, true
		}
	}
	return nil, false
}
