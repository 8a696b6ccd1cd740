package balancer

import (
	"strconv"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const groupAttributes = "TargetGroupAttributes/*"

var (
	createGroup    = c.API("elbv2 CreateTargetGroup")
	groupAttribute = c.API("elbv2 TargetGroupAttribute")
	ofAddresses    = c.IsNot("TargetType", "lambda")
	overHTTP       = c.Is("/Protocol", "HTTP", "HTTPS")
	checkedByTCP   = c.Holds("its health check is TCP", isCheckedByTCP)
)

var _ = c.Add(&Family, "target-group-invalid", report.Error, targetGroupTables...)

var targetGroupTables = []c.Table{
	{Service: service, Noun: "target group", Types: []string{stack.TargetGroupType}, Rows: targetGroupRows},
}

func targetGroupRows() []*c.Row {
	return []*c.Row{
		{Name: "lambda", Source: createGroup, CfnLint: []string{"E3681"}, When: c.When(c.Is("TargetType", "lambda")), Forbids: []string{"Port", "Protocol", "VpcId"}},
		{Name: "address", Source: createGroup, CfnLint: []string{"E3681"}, When: c.When(ofAddresses), Needs: []string{"Port", "Protocol", "VpcId"}},
		{Name: "geneve", Source: createGroup, CfnLint: []string{"E3683"}, When: c.When(c.Is("Protocol", "GENEVE")), Key: "Port", Words: []string{"6081"}},
		{Name: "name", Source: createGroup, Check: nameOf("Name"), Says: "A name has up to 32 letters, digits and inner hyphens"},

		{Name: "health-off", Source: createGroup, When: c.When(ofAddresses), Key: "HealthCheckEnabled", Refuses: []string{"false"}},
		{Name: "health-timeout", Source: c.Preflight, Check: healthTimeout, Says: "The health check's timeout is below its interval. Over TCP they may be equal"},
		{Name: "health-path", Source: c.Report("apollographql/router#1852"), In: "HealthCheckPath", Check: healthPath, Says: "The health check's path starts with a slash"},
		{Name: "tcp-check", Source: c.Preflight, CfnLint: []string{"E3684"}, When: c.When(checkedByTCP, c.IsNot("Protocol", "HTTP", "HTTPS")), Forbids: []string{"HealthCheckPath", "Matcher"}},
		{Name: "tcp-check-of-http", Source: createGroup, When: c.When(overHTTP), Key: "HealthCheckProtocol", Words: []string{"HTTP", "HTTPS"}},
		{Name: "codes", Source: c.API("elbv2 Matcher"), In: "Matcher/HttpCode", Check: successCodes,
			Says: "Success codes are 200 to 499, or to 599 behind a network load balancer"},

		{Name: "attribute-unknown", Source: groupAttribute, In: groupAttributes + "/Key", Check: knownKey(func() []string { return strings.Fields(groupKeys) }),
			Says: "The key of an attribute is a known one (a warning if it is close to none)"},
		{Name: "attribute-twice", Source: c.Preflight, Unique: []string{groupAttributes + "/Key"}},
		{Name: "deregistration", Source: groupAttribute, In: groupAttributes, Check: within(0, 3600, "deregistration_delay.timeout_seconds"),
			Says: "The deregistration delay is 0 to 3,600 seconds"},
		{Name: "slow-start", Source: groupAttribute, In: groupAttributes, When: c.When(c.IsNot("Value", "0")), Check: within(30, 900, "slow_start.duration_seconds"),
			Says: "Slow start is 0, or 30 to 900 seconds"},
		{Name: "cookie-duration", Source: groupAttribute, In: groupAttributes, Says: "A cookie lasts 1 to 604,800 seconds",
			Check: within(1, 604_800, "stickiness.lb_cookie.duration_seconds", "stickiness.app_cookie.duration_seconds")},
		{Name: "stickiness", Source: c.Preflight, In: groupAttributes, When: keyed("stickiness.type"), Check: stickiness,
			Says: "Cookies stick only over HTTP, and `source_ip` only over other protocols. `app_cookie` has a name"},
	}
}

// isCheckedByTCP knows that a TCP group is checked by TCP by default, unless its target is a load balancer.
func isCheckedByTCP(_ c.Pass, group eval.Value) eval.Truth {
	if protocol := group.Get("HealthCheckProtocol"); !protocol.Absent() {
		return protocol.Is("TCP")
	}
	return group.Get("Protocol").Is("TCP").And(group.Get("TargetType").Is("alb").Not())
}

func healthTimeout(p c.Pass, group eval.Value) {
	timeout, known := group.Get("HealthCheckTimeoutSeconds").Int()
	if !known {
		defaultTimeout(p, group)
		return
	}
	usual := 30
	if group.Get("TargetType").Is("lambda") != eval.No {
		usual = 35
	}
	interval, known := group.Get("HealthCheckIntervalSeconds").IntOr(usual)
	if known && (timeout > interval || timeout == interval && c.IsOneOf(group.Get("Protocol"), "HTTP", "HTTPS") == eval.Yes) {
		p.Refuse(group.Get("HealthCheckTimeoutSeconds"), "waits %d seconds for a health check that runs every %d", timeout, interval).
			Help("make HealthCheckTimeoutSeconds smaller than HealthCheckIntervalSeconds")
	}
}

// defaultTimeout judges an interval that is no longer than the timeout of a check over HTTP, 5 seconds or more by default.
func defaultTimeout(p c.Pass, group eval.Value) {
	interval := group.Get("HealthCheckIntervalSeconds")
	if group.Get("HealthCheckTimeoutSeconds").Absent() && interval.Is("5").And(c.IsOneOf(group.Get("Protocol"), "HTTP", "HTTPS")) == eval.Yes {
		p.Doubting(true).Refuse(interval, "runs its health check every 5 seconds, which is no longer than the default timeout").Help("add a HealthCheckTimeoutSeconds below 5")
	}
}

func healthPath(p c.Pass, path eval.Value) {
	if text, _ := p.Stated(path); c.LacksPrefix(text, "/") {
		p.Refuse(path, "has the HealthCheckPath %s, which does not start with a slash", path).Help("start it with /")
	}
}

func successCodes(p c.Pass, codes eval.Value) {
	most := 599
	if c.IsOneOf(p.Owner.Get("Protocol"), "HTTP", "HTTPS") == eval.Yes {
		most = 499
	}
	text, _ := codes.Text()
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '-' }) {
		if code, err := strconv.Atoi(strings.TrimSpace(field)); err == nil && (code < 200 || code > most) {
			p.Refuse(codes, "counts the status %d as healthy, where the codes are 200 to %d", code, most).Help("use codes from 200 to %d", most)
			return
		}
	}
}

func stickiness(p c.Pass, entry eval.Value) {
	kind, protocol := entry.Get("Value"), p.Owner.Get("Protocol")
	all := p.Owner.Get("TargetGroupAttributes")
	switch http, cookie := c.IsOneOf(protocol, "HTTP", "HTTPS"), c.IsOneOf(kind, "lb_cookie", "app_cookie"); {
	case attribute(p, all, "stickiness.enabled").Is("false") != eval.No || !protocol.Present():
	case cookie == eval.Yes && http == eval.No:
		p.Refuse(kind, "sticks by %s over %s, which has no cookies", kind, protocol).Help("write source_ip")
	case kind.Is("source_ip") == eval.Yes && http == eval.Yes:
		p.Refuse(kind, "sticks by source_ip over %s, which sticks only by cookies", protocol).Help("write lb_cookie")
	case kind.Is("app_cookie") == eval.Yes && attribute(p, all, "stickiness.app_cookie.cookie_name").Absent():
		p.Refuse(kind, "sticks by app_cookie, and does not name the cookie").Help("add the attribute stickiness.app_cookie.cookie_name")
	}
}
