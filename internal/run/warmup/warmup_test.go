package warmup

import (
	"os"
	"strings"
	"testing"

	"github.com/deploylint/deploylint/rules"
)

// A fault would hide the rest of the template from the rules, and leave them cold.
func TestTheTypicalTemplateIsClean(t *testing.T) {
	if findings, err := rules.Check(t.Context(), templateFor("lint"), rules.Options{}); len(findings) > 0 || err != nil {
		t.Errorf("findings %v, error %v", findings, err)
	}
}

func TestOnlyASmallTemplateIsRead(t *testing.T) {
	const queue = "Resources: {Jobs: {Type: AWS::SQS::Queue}}\n"
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		name, text string
		read       bool
	}{
		{"small.yaml", queue, true},
		{"large.yaml", queue + strings.Repeat("\n", largest), false},
		{"config.yaml", "version: 1\n", false},
		{"0", queue, false},
	} {
		if err := os.WriteFile(c.name, []byte(c.text), 0o644); err != nil {
			t.Fatal(err)
		}
		if got := templateFor(c.name).Path(); (got == c.name) != c.read {
			t.Errorf("for %s it lints %s", c.name, got)
		}
	}
}
