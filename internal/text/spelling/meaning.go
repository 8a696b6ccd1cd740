package spelling

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// vocabulary has a line for each word in the names of AWS's types, properties, values and metrics. To make it anew:
// go test ./rules/internal/schema -run Vocabulary -update
//
//go:embed words.txt
var vocabulary string

var sortedWords = sync.OnceValue(func() []string { return strings.Fields(vocabulary) })

// IsWord reports whether AWS uses a word, given in lower case, in any of its names.
func IsWord(word string) bool {
	_, found := slices.BinarySearch(sortedWords(), word)
	return found
}

// SameMeaning reports whether name can only be a mistyped meant. Close in spelling is not enough: Minimum and
// Maximum, Accessible and Inaccessible, Mbps and Gbps, and RoleName and RuleName are all close. So the numbers must
// agree, and each word that differs must be a plural, or be one slip away and no word in its own right.
func SameMeaning(name, meant string) bool {
	if !slices.Equal(numbers(name), numbers(meant)) {
		return false
	}
	if Fold(name) == Fold(meant) {
		return true
	}
	written, wanted := Words(name), Words(meant)
	if slices.EqualFunc(written, wanted, func(a, b string) bool { return a == b || isPlural(a, b) || isTypo(a, b) }) {
		return true
	}
	// A slip can move or remove the break between two words, and so spoil both.
	spoilt := slices.DeleteFunc(wanted, func(word string) bool { return slices.Contains(written, word) })
	return len(spoilt) > 1 && isStumble(Fold(name), Fold(meant)) && !hasOtherWord(name, meant)
}

// hasOtherWord reports whether name has a word of AWS's that meant lacks.
func hasOtherWord(name, meant string) bool {
	wanted := Words(meant)
	return slices.ContainsFunc(Words(name), func(word string) bool {
		return len(word) >= shortestWord && !slices.Contains(wanted, word) && IsWord(word)
	})
}

// shortestWord is the length below which any change makes another word, as from MB to GB.
const shortestWord = 3

func isPlural(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	switch a {
	case "amqp", "ftp", "grpc", "http", "imap", "ldap", "mqtt", "redis", "rtmp", "rtsp", "smtp", "ws":
		return false // the s stands for TLS
	}
	return len(a) > 1 && b == a+"s"
}

// isTypo reports whether a word is one slip from meant. Another first letter is a prefix, as in async or Gbps.
func isTypo(word, meant string) bool {
	if min(len(word), len(meant)) < shortestWord || Distance(word, meant) != 1 || IsWord(word) || word == meant+"s" || meant == word+"s" {
		return false
	}
	return isStumble(word, meant) || word[0] == meant[0] && (len(meant) > shortestWord || len(word) != len(meant))
}

// isStumble reports whether two texts differ by one swap of neighbours, or one doubled letter.
func isStumble(a, b string) bool {
	first, second := []byte(a), []byte(b)
	if len(a) == len(b) {
		slices.Sort(first)
		slices.Sort(second)
	} else {
		first, second = slices.Compact(first), slices.Compact(second)
	}
	return Distance(a, b) == 1 && slices.Equal(first, second)
}

// Words cuts a name at its separators, numbers and capitals, and returns the runs of letters in lower case:
// HTTPPort has http and port, and SubnetIDs has subnet and ids.
func Words(name string) (words []string) {
	for run := range strings.FieldsFuncSeq(name, isNoLetter) {
		start := 0
		for i := 1; i < len(run); i++ {
			if startsWord(run, i) {
				words, start = append(words, strings.ToLower(run[start:i])), i
			}
		}
		words = append(words, strings.ToLower(run[start:]))
	}
	return words
}

// LastWord returns the last of Words, or "". It says what a key holds, as arn does in RoleArn.
func LastWord(name string) string {
	run := lastLetters(name)
	start := len(run) - 1
	for start > 0 && !startsWord(run, start) {
		start--
	}
	return strings.ToLower(run[max(start, 0):])
}

// lastLetters returns the last run of letters. Nearly every name is one.
func lastLetters(name string) string {
	for i := range len(name) {
		if c := name[i] | ' '; c < 'a' || c > 'z' {
			name = strings.TrimRightFunc(name, isNoLetter)
			return name[len(strings.TrimRightFunc(name, unicode.IsLetter)):]
		}
	}
	return name
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// startsWord reports whether a word starts inside a run of letters.
func startsWord(run string, i int) bool {
	isUpper := func(i int) bool { return i < len(run) && run[i] >= 'A' && run[i] <= 'Z' }
	return isUpper(i) && (!isUpper(i-1) || i+1 < len(run) && !isUpper(i+1) && run[i+1:] != "s")
}

func numbers(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsDigit(r) })
}
