package warmup

import "testing"

// A fault would hide the rest of the template from the rules, and leave them cold.
func TestTemplateIsClean(t *testing.T) {
	if findings, err := lint(); len(findings) > 0 || err != nil {
		t.Errorf("findings %v, error %v", findings, err)
	}
}
