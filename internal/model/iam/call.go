package iam

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// Call is a request that the policy of its target must allow. It is made by Service, by Role, or by an account.
// With none of the three it is anonymous, so only * admits it.
type Call struct {
	// Service is a principal such as sns or delivery.logs, with or without .amazonaws.com. Its regional forms count.
	Service string
	// Role is admitted by its own ARN. An account that is named leaves the matter to the role's own policies.
	Role *stack.Resource
	// AnyAccount says that any AWS principal or canonical user may be the caller, as for an origin access identity.
	// With a Role, it says that an account that is named may admit the role.
	AnyAccount bool

	Action string
	// Source is the ARN of what the service calls for. It may have holes and wildcards. If it is empty, it is not judged.
	Source eval.String
	// Within follows the target's ARN in the resource of the call, as a slash and a hole do for an object of a bucket.
	Within eval.String
}

// namedIn answers whether a statement's Principal takes in the caller.
func (c *Call) namedIn(s *stack.Stack, statement eval.Value) eval.Truth {
	principal := statement.Get("Principal")
	if !principal.IsMap() {
		// NotPrincipal, a bare *, or something that is unknown or malformed.
		return eval.Maybe
	}
	accounts := principal.Get("AWS").AsList()
	named := principal.Get("Service").AsList().Any(c.isService)
	if named == eval.Yes {
		return named
	}
	if c.AnyAccount && c.Role == nil {
		named = named.Or(accounts.Empty().And(principal.Get("CanonicalUser").AsList().Empty()).Not().And(eval.Maybe))
	}
	return named.Or(accounts.Any(func(account eval.Value) eval.Truth { return c.isAccount(s, account) }))
}

func (c *Call) isService(principal eval.Value) eval.Truth {
	return IsService(principal.Symbolic(), c.Service)
}

// IsService answers whether a principal is a service, in any of its forms. It is No if the service is empty.
func IsService(principal eval.String, service string) eval.Truth {
	if service == "" {
		return eval.No
	}
	name := strings.TrimSuffix(service, ".amazonaws.com")
	if written, literal := principal.Literal(); literal && !strings.ContainsAny(written, "*?$") && !strings.ContainsAny(name, "*?$") {
		rest, begins := strings.CutPrefix(strings.ToLower(written), name)
		return eval.Is(begins && (rest == "" || rest[0] == '.'))
	}
	text := caseless(principal)
	return wildcards(name + ".*").covers(text).Or(wildcards(name).covers(text))
}

// isAccount answers whether an AWS principal takes in the caller. No account, the root included, covers a service.
func (c *Call) isAccount(s *stack.Stack, principal eval.Value) eval.Truth {
	text := principal.Symbolic()
	name, _ := principal.Parameter()
	switch literal, isLiteral := text.Literal(); {
	case literal == "*", !principal.Present():
		return eval.Maybe
	case c.Service != "" && c.isService(principal) == eval.Yes:
		return eval.Maybe // a service under AWS is malformed, which is the one mistake
	case c.Role == nil, strings.HasSuffix(text.Tail(), ".amazonaws.com"): // a service that has assumed a role calls as the role
		return eval.No
	case c.AnyAccount:
	case strings.HasSuffix(text.Tail(), ":root"), isLiteral && !strings.HasPrefix(literal, "arn:"), name == "AWS::AccountId":
		return eval.No
	}
	if id := s.Find(text); id.Resource != nil && id.Form == stack.AsARN {
		return eval.Is(id.Resource == c.Role)
	}
	return eval.Maybe
}
