package bucket

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/spelling"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

func notifications() []*c.Row {
	return []*c.Row{
		{Name: "notification-event", Source: c.API("s3 Event"), Check: eachNotification(knownEvent), Says: "A notification's event is a known one (a warning if it is close to none)"},
		{Name: "notification-fifo", Source: c.Preflight, Check: eachNotification(standardTarget), Says: "No notification goes to a FIFO queue or topic"},
		{Name: "notification-filter", Source: c.Preflight, Check: eachNotification(oneOfEachFilter), Says: "A filter has one prefix and one suffix"},
		{Name: "notification-overlap", Source: c.Preflight, Check: noOverlap,
			Says: "No two notifications, SAM's included, overlap in their events, their prefixes and their suffixes"},
	}
}

var notificationPaths = []string{"LambdaConfigurations/*", "QueueConfigurations/*", "TopicConfigurations/*"}

func eachNotification(judge func(c.Pass, eval.Value)) func(c.Pass, eval.Value) {
	return func(p c.Pass, _ eval.Value) {
		for notification := range p.Owner.Lowered("NotificationConfiguration").All(notificationPaths...) {
			judge(p, notification)
		}
	}
}

func events() (all []string) {
	for _, line := range []string{
		"ObjectCreated * Put Post Copy CompleteMultipartUpload", "ObjectRemoved * Delete DeleteMarkerCreated", "ObjectRestore * Post Completed Delete",
		"Replication * OperationFailedReplication OperationNotTracked OperationMissedThreshold OperationReplicatedAfterThreshold",
		"LifecycleExpiration * Delete DeleteMarkerCreated", "ObjectTagging * Put Delete", "ObjectAnnotation * Put Delete", "ObjectAcl Put", "ObjectRetention Put",
	} {
		words := strings.Fields(line)
		for _, kind := range words[1:] {
			all = append(all, "s3:"+words[0]+":"+kind)
		}
	}
	return append(all, "s3:ReducedRedundancyLostObject", "s3:LifecycleTransition", "s3:IntelligentTiering")
}

func knownEvent(p c.Pass, notification eval.Value) {
	event := notification.Get("Event")
	text, known := event.Text()
	if !known || slices.Contains(events(), text) {
		return
	}
	guess := spelling.Guess(text, events())
	if !guess.Near() && !strings.HasPrefix(text, "s3:") {
		p.Refuse(event, "notifies of %s, which is no event of S3", event).Help("write an event such as s3:ObjectCreated:*")
		return
	}
	p.RefuseUnknown(event, "the event", guess)
}

func standardTarget(p c.Pass, notification eval.Value) {
	for target := range notification.All("Queue", "Topic") {
		if p.NamesFIFO(target) == eval.Yes {
			p.Refuse(target, "notifies %s, which is FIFO", target).Help("notify a standard queue or topic, or go through EventBridge")
		}
	}
}

func oneOfEachFilter(p c.Pass, notification eval.Value) {
	for first, second := range notification.Pairs("Filter/S3Key/Rules/*/Name") {
		if text, known := first.Text(); known && c.IsOneOf(second, text) == eval.Yes {
			p.Refuse(second, "has two %s rules in one filter", strings.ToLower(text)).Help("write one notification for each")
		}
	}
}

// filterText returns the prefix or the suffix of a notification, which is empty if it has none.
func filterText(p c.Pass, notification eval.Value, kind string) (string, bool) {
	rules := notification.Get("Filter", "S3Key", "Rules")
	return p.ValueOf(rules, func(rule eval.Value) eval.Truth { return c.IsOneOf(rule.Get("Name"), kind) }).TextOr("")
}

func overlap(p c.Pass, a, b eval.Value, kind string, within func(text, part string) bool) bool {
	one, known := filterText(p, a, kind)
	other, ok := filterText(p, b, kind)
	return known && ok && (within(one, other) || within(other, one))
}

func noOverlap(p c.Pass, _ eval.Value) {
	covers := func(a, b string) bool {
		return a == b || strings.HasSuffix(a, ":*") && strings.HasPrefix(b, a[:len(a)-1])
	}
	all := p.Owner.Lowered("NotificationConfiguration").All(notificationPaths...)
	for second := range all {
		alone, _ := p.Env.Scenario()
		for first := range all {
			if first.Node() == second.Node() && first.Use() == second.Use() {
				break
			}
			one, known := first.Get("Event").Text()
			other, ok := second.Get("Event").Text()
			if known && ok && (covers(one, other) || covers(other, one)) && overlap(p, first, second, "prefix", strings.HasPrefix) && overlap(p, first, second, "suffix", strings.HasSuffix) {
				p.Refuse(second.Get("Event"), "has two notifications of %s that one object can match", other).
					Help("give them prefixes or suffixes that do not overlap, or send one to a topic that fans out").Note(first.Get("Event"), "the other")
				if both, possible := p.Env.Scenario(); possible && both.Equal(alone) {
					break // it takes no further assumption, so no other rival makes a likelier finding
				}
			}
		}
	}
}
