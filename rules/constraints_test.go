package rules_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/rules"
	"github.com/deploylint/deploylint/rules/internal/constraint"
)

// eachRow runs a subtest for each rule that is a table.
func eachRow(t *testing.T, test func(t *testing.T, id string, table constraint.Table, row *constraint.Row)) {
	t.Helper()
	for _, family := range rules.Families {
		for _, rule := range family.Rules {
			t.Run(rule.ID, func(t *testing.T) {
				for _, table := range constraint.Tables(rule) {
					for _, row := range table.Rows() {
						test(t, rule.ID, table, row)
					}
				}
			})
		}
	}
}

func TestRowsAreComplete(t *testing.T) {
	seen := map[string]bool{}
	eachRow(t, func(t *testing.T, id string, table constraint.Table, row *constraint.Row) {
		if row.Name == "" || row.Source == "" || seen[id+" "+row.Name] {
			t.Errorf("row %q needs a name of its own, and a source", row.Name)
		}
		seen[id+" "+row.Name] = true
		for _, name := range row.Types {
			if !slices.Contains(table.Types, name) && !slices.Contains(table.Others, name) {
				t.Errorf("%s judges %s, which its table must have among its Types or Others", row.Name, name)
			}
		}
		demands := 0
		for _, has := range []bool{
			row.Needs != nil, row.Forbids != nil, row.OneOf != nil, row.AnyOf != nil, row.Apart != nil, row.Together != nil,
			row.Each != nil, row.Unique != nil, row.Ascending != nil, row.Key != "", row.Check != nil, row.Across != nil,
		} {
			if has {
				demands++
			}
		}
		if demands != 1 || (row.Check != nil || row.Across != nil) && row.Says == "" || (row.Pattern == "") != (row.Form == "") {
			t.Errorf("%s must make one demand, and state a Check in Says and a Pattern in Form", row.Name)
		}
		if constraint.Whole(row.Pattern) == nil {
			t.Errorf("the Pattern of %s does not compile", row.Name)
		}
	})
}

// A misspelt path or word would leave its row silent for ever.
func TestRowsResolveAgainstTheSchemas(t *testing.T) {
	eachRow(t, func(t *testing.T, _ string, table constraint.Table, row *constraint.Row) {
		types := row.Types
		if types == nil {
			types = table.Types
		}
		for _, name := range types {
			if spec.Lookup(name) == nil {
				t.Fatalf("%s: there is no type %s", row.Name, name)
			}
		}
		// A row may serve types that lack some of its keys, but it may not demand one of them.
		resolve := func(path string, words []string, inEach bool) {
			var faults []string
			for _, name := range types {
				if fault := unresolved(spec.Lookup(name), row.In, path, words); fault != "" {
					faults = append(faults, fault)
				}
			}
			if len(faults) == len(types) || inEach && len(faults) > 0 {
				t.Errorf("%s: %q", row.Name, faults)
			}
		}
		for _, path := range row.Needs {
			resolve(path, nil, row.In == "")
		}
		for _, path := range slices.Concat(row.Forbids, row.OneOf, row.AnyOf, row.Apart, row.Together, row.Each, row.Among, row.Unique, row.Ascending) {
			resolve(path, nil, false)
		}
		resolve(row.Key, slices.Concat(row.Words, row.Refuses), false)
		for _, condition := range row.When {
			resolve(condition.Path, condition.Words, false)
		}
	})
}

// unresolved says what a type lacks of a path and its words. Inside a document of any form, all is accepted.
func unresolved(t *spec.Type, in, path string, words []string) string {
	if !strings.HasPrefix(path, "/") {
		path = in + "/" + path
	}
	schema, walked := t.Properties, ""
	for step := range strings.SplitSeq(strings.Trim(path, "/"), "/") {
		if step == "" || schema == nil || len(schema.Properties) == 0 && schema.Items == nil && schema.Kinds.Has(spec.Map|spec.String) {
			break
		}
		walked = strings.TrimPrefix(walked+"/"+step, "/")
		var found bool
		if schema, found = t.At(walked); !found {
			return fmt.Sprintf("%s has no %s", t.Name, walked)
		}
	}
	for _, word := range words {
		if schema != nil && len(schema.Enum) > 0 && !slices.ContainsFunc(schema.Enum, func(w string) bool { return strings.EqualFold(w, word) }) {
			return fmt.Sprintf("%s of %s is never %s", walked, t.Name, word)
		}
	}
	return ""
}

func TestAMisspeltPathOrWordDoesNotResolve(t *testing.T) {
	for path, word := range map[string]string{"KeySchema/*/KeyTyp": "HASH", "KeySchema/*/KeyType": "HUSH"} {
		if unresolved(spec.Lookup("AWS::DynamoDB::GlobalTable"), "", path, []string{word}) == "" {
			t.Errorf("%s %s resolves", path, word)
		}
	}
}

func TestRowsEachFireInACase(t *testing.T) {
	subjects := map[string][]string{}
	paths := casePaths(t)
	eachRow(t, func(t *testing.T, id string, _ constraint.Table, row *constraint.Row) {
		if subjects[id] == nil {
			subjects[id] = []string{}
			for _, path := range paths {
				if strings.HasPrefix(filepath.Base(path), id+"--") && filepath.Ext(path) != "" {
					subjects[id] = append(subjects[id], rules.Subjects(parse(t, path, read(t, path)), optionsOf(read(t, path)), id)...)
				}
			}
		}
		if !slices.ContainsFunc(subjects[id], func(about string) bool { return about == row.Name || strings.HasPrefix(about, row.Name+" ") }) {
			t.Errorf("no case of %s draws %s", id, row.Name)
		}
	})
}
