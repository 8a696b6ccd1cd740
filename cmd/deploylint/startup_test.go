package main

import (
	"os/exec"
	"strings"
	"testing"
)

// Go orders packages by their imports and then by their paths. After jsonschema, the warm-up would only be in the way.
func TestTheWarmUpStartsBeforeJSONSchema(t *testing.T) {
	command := exec.Command("deploylint", "--version")
	command.Env = append(command.Environ(), "GODEBUG=inittrace=1")
	output, err := command.CombinedOutput()
	before, _, found := strings.Cut(string(output), "/jsonschema/v5 ")
	if err != nil || !found || !strings.Contains(before, "/internal/run/warmup ") {
		t.Errorf("got %v and\n%s", err, output)
	}
}
