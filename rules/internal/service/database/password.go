package database

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

// isGiven reports whether a password is surely not empty. It tries no value of a parameter, because a finding
// quotes the values that it assumes.
func isGiven(p c.Pass, value eval.Value) bool {
	return !p.Env.Possibly(func() bool { return value.Given() != eval.Yes })
}

// password reports which constraint a password breaks, and never quotes it.
func password(p c.Pass, value eval.Value) {
	const help = "write ManageMasterUserPassword: true in its place, or choose another password"
	if isGiven(p, value) && p.Owner.Get("ManageMasterUserPassword").Bool(false) == eval.Yes {
		p.Refuse(value.Use(), "has a MasterUserPassword, and also asks RDS to manage the password").
			Help("remove MasterUserPassword or ManageMasterUserPassword").Secret()
		return
	}
	noun := "a password"
	text, known := value.Literal()
	if name, ok := value.Parameter(); ok && !eval.IsSecret(p.Env.Parameter(name)) {
		text, known = p.Env.Usual(name)
		p, noun = p.Doubting(!p.Env.Supplied(name)), "a password, from parameter "+name+","
	}
	switch {
	case !known || text == "" || strings.Contains(text, "{{"):
	case len(text) < 8:
		p.Refuse(value.Use(), "has %s of fewer than 8 characters", noun).Help(help).Secret()
	case strings.ContainsAny(text, `/"@`):
		p.Refuse(value.Use(), "has %s with a slash, a double quote or an at sign", noun).Help(help).Secret()
	}
}
