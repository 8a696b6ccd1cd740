package secret

import (
	"slices"
	"strings"
	"unicode"

	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// nouns end the names of secrets.
var nouns = []string{
	"password", "passwd", "pwd", "passphrase", "secret", "token", "secretstring", "secretvalue", "tokenvalue",
	"secretkey", "secretaccesskey", "apikey", "apikeyvalue", "privatekey", "presharedkey", "licensekey",
}

// IsName reports whether a property, variable or parameter is named as one that holds a password or a token.
func IsName(name string) bool {
	if !strings.HasSuffix(name, "Pass") && !strings.HasSuffix(name, "_PASS") && !endsInNoun(name) {
		return false
	}
	// A custom resource's ServiceToken is an ARN, and a name that starts with a verb is a switch.
	return name != "ServiceToken" && !slices.ContainsFunc([]string{"Create", "Enable", "Generate", "Has", "Manage", "Require", "Rotate", "Use"},
		func(verb string) bool {
			rest, found := strings.CutPrefix(name, verb)
			return found && rest != "" && unicode.IsUpper(rune(rest[0]))
		})
}

// endsInNoun ignores case, hyphens and underscores. It is asked of every key of a template, so it makes no copy.
func endsInNoun(name string) bool {
	if name = strings.TrimRight(name, "_-"); name == "" {
		return false
	}
	last := name[len(name)-1] | ' '
	return slices.ContainsFunc(nouns, func(noun string) bool {
		if noun[len(noun)-1] != last {
			return false
		}
		for i := len(name) - 1; i >= 0 && noun != ""; i-- {
			switch c := name[i]; {
			case c|' ' == noun[len(noun)-1]:
				noun = noun[:len(noun)-1]
			case c != '_' && c != '-':
				return false
			}
		}
		return noun == ""
	})
}

// HasNoEcho reports whether a parameter's declaration asks to hide its value, however badly that is spelt.
func HasNoEcho(declaration *tree.Node) bool {
	return slices.ContainsFunc(declaration.Pairs(), func(entry tree.Entry) bool {
		return resembles(entry.Key.Text, "noecho") && !strings.EqualFold(entry.Value.Value(), "false")
	})
}

// givesValue reports whether a key of a declaration is, or may be meant as, one that holds the parameter's value.
func givesValue(key string) bool {
	return resembles(key, "default") || resembles(key, "defaultvalue") || resembles(key, "allowedvalues")
}

// describes reports whether a key of a declaration is one that holds no value of the parameter.
func describes(key string) bool {
	return slices.ContainsFunc([]string{
		"type", "noecho", "description", "constraintdescription", "allowedpattern", "minlength", "maxlength", "minvalue", "maxvalue",
	}, func(known string) bool { return resembles(key, known) })
}

// resembles reports whether a key is a lowercase word, but for its case and one slip after its first letter.
func resembles(key, word string) bool {
	return len(key) >= len(word)-1 && len(key) <= len(word)+1 && key[0]|' ' == word[0] && spelling.Distance(spelling.Fold(key), word) <= 1
}
