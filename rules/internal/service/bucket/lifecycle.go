package bucket

import (
	"iter"
	"slices"
	"time"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	lifecycleRules = "LifecycleConfiguration/Rules/*"
	likeDays       = "inferred from `ExpirationInDays`, so a warning"
)

var (
	transitions = []string{"Transitions/*", "Transition"}
	days        = []string{"ExpirationInDays", "Transitions/*/TransitionInDays", "Transition/TransitionInDays"}
	dates       = []string{"ExpirationDate", "Transitions/*/TransitionDate", "Transition/TransitionDate"}
)

func lifecycle() []*c.Row {
	return []*c.Row{
		{Name: "lifecycle-action", Source: c.Preflight, In: lifecycleRules, Help: "add an expiration, a transition or AbortIncompleteMultipartUpload", AnyOf: []string{
			"ExpirationInDays", "ExpirationDate", "Transitions", "Transition", "ExpiredObjectDeleteMarker", "AbortIncompleteMultipartUpload",
			"NoncurrentVersionExpiration", "NoncurrentVersionExpirationInDays", "NoncurrentVersionTransitions", "NoncurrentVersionTransition",
		}},
		{Name: "lifecycle-id", Source: c.Preflight, Unique: []string{lifecycleRules + "/Id"}},
		{Name: "lifecycle-dates", Source: c.Preflight, In: lifecycleRules, Check: daysOrDates, Says: "A lifecycle rule counts days or names dates, not both. A date is at midnight UTC"},
		{Name: "lifecycle-expiry", Source: c.Preflight, In: lifecycleRules, Key: "ExpirationInDays", Range: c.AtLeast(1)},
		{Name: "lifecycle-expiry-order", Source: c.Preflight, In: lifecycleRules, Check: expiresLast, Says: "Objects expire after each transition"},
		{Name: "lifecycle-expiry-date", Source: likeDays, Severity: report.Warning, In: lifecycleRules, Check: expiresOnLastDate,
			Says: "An `ExpirationDate` is after each `TransitionDate`"},
		{Name: "lifecycle-noncurrent-order", Source: likeDays, Severity: report.Warning, In: lifecycleRules, Check: oldVersionsExpireLast,
			Says: "Noncurrent versions expire after each of their transitions"},
		{Name: "lifecycle-transitions", Source: c.Preflight, In: lifecycleRules, Check: transitionOrder,
			Says: "Transitions name each class once, and only get colder. An object stays 30 days in an IA class before `GLACIER` or `DEEP_ARCHIVE`, and 90 in `GLACIER_IR` or `GLACIER`"},
		{Name: "lifecycle-abort-tags", Source: c.Preflight, In: lifecycleRules, Apart: []string{"TagFilters", "AbortIncompleteMultipartUpload"},
			Help: "abort uploads in a rule of their own"},
		{Name: "lifecycle-delete-marker", Source: c.Preflight, In: lifecycleRules, When: c.When(c.Is("ExpiredObjectDeleteMarker", "true")),
			Forbids: []string{"ExpirationInDays", "ExpirationDate", "TagFilters"}, Help: "remove expired delete markers in a rule of their own"},
	}
}

func daysOrDates(p c.Pass, rule eval.Value) {
	for date := range rule.All(dates...) {
		if slices.ContainsFunc(days, func(path string) bool { return rule.AnyAt(path, eval.Value.Given) == eval.Yes }) {
			p.Refuse(date, "has a lifecycle rule with both a date and a number of days").Help("use only days, or only dates")
		} else if at, known := dateOf(date); known && !at.Equal(at.Truncate(24*time.Hour)) {
			p.Refuse(date, "has the lifecycle date %s, which is not at midnight UTC", date).Help("end it with T00:00:00Z")
		}
	}
}

func expiresLast(p c.Pass, rule eval.Value) {
	expiresAfter(p, "objects", rule.Get("ExpirationInDays"), rule.All(transitions...))
}

func oldVersionsExpireLast(p c.Pass, rule eval.Value) {
	for expiry := range rule.All("NoncurrentVersionExpiration/NoncurrentDays", "NoncurrentVersionExpirationInDays") {
		expiresAfter(p, "noncurrent versions", expiry, rule.All("NoncurrentVersionTransitions/*", "NoncurrentVersionTransition"))
	}
}

func expiresAfter(p c.Pass, what string, expiry eval.Value, moves iter.Seq[eval.Value]) {
	expired, known := expiry.Int()
	for move := range moves {
		if moved, ok := move.Get("TransitionInDays").Int(); known && ok && expired > 0 && expired <= moved {
			p.Refuse(expiry, "expires %s after %d days, and moves them to %s after %d", what, expired, move.Get("StorageClass"), moved).
				Help("expire them later than %d days, or remove the transition", moved)
		}
	}
}

func expiresOnLastDate(p c.Pass, rule eval.Value) {
	expiry := rule.Get("ExpirationDate")
	expired, known := dateOf(expiry)
	for move := range rule.All(transitions...) {
		date := move.Get("TransitionDate")
		if moved, ok := dateOf(date); known && ok && !expired.After(moved) {
			p.Refuse(expiry, "expires objects on %s, and moves them to %s on %s", expiry, move.Get("StorageClass"), date).
				Help("expire them later, or remove the transition")
		}
	}
}

func dateOf(v eval.Value) (time.Time, bool) {
	text, _ := v.Text()
	date, err := time.Parse(time.RFC3339, text)
	return date, err == nil
}

// classes runs from the warmest storage class to the coldest.
var classes = []string{"STANDARD_IA", "INTELLIGENT_TIERING", "ONEZONE_IA", "GLACIER_IR", "GLACIER", "DEEP_ARCHIVE"}

// shortestStay returns the days that an object must stay in one class before it moves to a colder one.
func shortestStay(from, to string) int {
	switch {
	case from == "GLACIER_IR" || from == "GLACIER":
		return 90
	case from != "INTELLIGENT_TIERING" && (to == "GLACIER" || to == "DEEP_ARCHIVE"):
		return 30
	}
	return 0
}

func transitionOrder(p c.Pass, rule eval.Value) {
	rank := func(transition eval.Value) int {
		class, _ := transition.Get("StorageClass").Text()
		return slices.Index(classes, class)
	}
	for warm, cold := range rule.Pairs("Transitions/*") {
		if rank(warm) > rank(cold) {
			warm, cold = cold, warm
		}
		if rank(warm) < 0 {
			continue
		}
		from, to := classes[rank(warm)], classes[rank(cold)]
		first, known := warm.Get("TransitionInDays").Int()
		second, ok := cold.Get("TransitionInDays").Int()
		switch stay := shortestStay(from, to); {
		case from == to:
			p.Refuse(cold.Get("StorageClass"), "moves objects to %s twice in one rule", to).Help("keep one of the two transitions")
		case !known || !ok:
		case second < first:
			p.Refuse(cold.Get("TransitionInDays"), "moves objects to %s after %d days, and to the warmer %s after %d", to, second, from, first).
				Help("move them only to colder classes")
		case second-first < stay:
			p.Refuse(cold.Get("TransitionInDays"), "moves objects to %s after %d days in %s, where they must stay %d", to, second-first, from, stay).
				Help("write %d or more", first+stay)
		}
	}
}
