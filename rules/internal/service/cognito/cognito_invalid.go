package cognito

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var cognitoInvalid = c.Add(&Family, "cognito-invalid", report.Error, cognitoTables...)

var cognitoTables = []c.Table{
	{Service: "Cognito", Noun: "user pool", Types: []string{userPoolType}, Rows: userPoolRows},
	{Service: "Cognito", Noun: "domain", Types: []string{"AWS::Cognito::UserPoolDomain"}, Rows: domainRows},
	{Service: "Cognito", Noun: "client", Types: []string{"AWS::Cognito::UserPoolClient"}, Rows: clientRows},
	poolSettings, clientAttributes,
}

func userPoolRows() []*c.Row {
	return []*c.Row{
		{Name: "sign-in-names", Source: c.Preflight, Apart: []string{"UsernameAttributes", "AliasAttributes"}},
		{Name: "mfa-factor", Source: c.Preflight, When: c.When(c.Is("MfaConfiguration", "ON", "OPTIONAL")), AnyOf: []string{"EnabledMfas", "SmsConfiguration"},
			Help: "add EnabledMfas: [SOFTWARE_TOKEN_MFA], or SmsConfiguration"},
		{Name: "mfa-sms", Source: c.Preflight, When: c.When(c.Is("EnabledMfas/*", "SMS_MFA")), Needs: []string{"SmsConfiguration"}},
		{Name: "mfa-off", Source: c.Preflight, When: c.When(c.Is("MfaConfiguration", "OFF")), Forbids: []string{"EnabledMfas"}},
		{Name: "phone-verification", Source: c.Preflight, When: c.When(c.Is("AutoVerifiedAttributes/*", "phone_number"), c.Unset("LambdaConfig/CustomSMSSender")),
			Needs: []string{"SmsConfiguration"}},
		{Name: "email-source", Source: c.Preflight, In: "EmailConfiguration", When: c.When(c.Is("EmailSendingAccount", "DEVELOPER")), Needs: []string{"SourceArn"}},
		{Name: "code-placeholder", Source: c.Preflight, Check: messagesHoldCode, Says: "A message that sends a code or a temporary password holds `{####}`"},
		{Name: "custom-required", Source: c.Preflight, In: "Schema/*", Check: customIsOptional, Says: "A custom attribute is not `Required`"},
		{Name: "attribute-name", Source: c.Preflight, In: "Schema/*", Check: nameIsShort, Says: "A custom attribute's name has at most 20 characters"},
		{Name: "attribute-twice", Source: c.Preflight, Unique: []string{"Schema/*/Name"}},
	}
}

func domainRows() []*c.Row {
	return []*c.Row{
		{Name: "prefix", Source: c.Preflight, In: "Domain", When: c.When(c.Holds("", isPrefix)), Check: domainPrefix,
			Says: "A domain prefix has up to 63 lowercase letters, digits and inner hyphens, and no `aws`, `amazon` or `cognito` as a word"},
	}
}

// The schemas refuse a message without its code too, but can only quote a pattern.
func init() { cognitoInvalid.SeesRefused = true }

func messagesHoldCode(p c.Pass, pool eval.Value) {
	paths := []string{
		"EmailVerificationMessage", "SmsVerificationMessage", "SmsAuthenticationMessage", "EmailAuthenticationMessage",
		"VerificationMessageTemplate/EmailMessage", "VerificationMessageTemplate/SmsMessage",
	}
	// A pool that signs in without passwords may invite without one.
	if pool.Get("Policies", "SignInPolicy").Absent() {
		paths = append(paths, "AdminCreateUserConfig/InviteMessageTemplate/EmailMessage", "AdminCreateUserConfig/InviteMessageTemplate/SMSMessage")
	}
	for message := range pool.All(paths...) {
		if text, _ := message.Text(); text != "" && !strings.Contains(text, "{####}") {
			p.Refuse(message, "has a message without {####}").Help("write {####} where the code or the temporary password belongs").RootCause()
		}
	}
}

// standardAttributes are the claims of OpenID Connect, and the one that Cognito adds for federation.
var standardAttributes = []string{
	"address", "birthdate", "email", "email_verified", "family_name", "gender", "given_name", "identities", "locale", "middle_name", "name", "nickname",
	"phone_number", "phone_number_verified", "picture", "preferred_username", "profile", "sub", "updated_at", "website", "zoneinfo",
}

func isCustom(_ c.Pass, attribute eval.Value) eval.Truth {
	name, known := attribute.Get("Name").Text()
	return eval.Is(known && !slices.Contains(standardAttributes, name))
}

func customIsOptional(p c.Pass, attribute eval.Value) {
	if required := attribute.Get("Required"); required.Bool(false).And(isCustom(p, attribute)) == eval.Yes {
		name, _ := attribute.Get("Name").Text()
		finding := p.Refuse(required, "requires the custom attribute %s, and only standard ones can be required", name).Help("remove Required")
		if guess := spelling.Guess(name, standardAttributes); guess.Near() {
			finding.Help("remove Required, or %s", guess.Help())
		}
	}
}

func nameIsShort(p c.Pass, attribute eval.Value) {
	if name, _ := attribute.Get("Name").Text(); utf8.RuneCountInString(name) > 20 && isCustom(p, attribute) == eval.Yes {
		p.Refuse(attribute.Get("Name"), "has the custom attribute %s, whose name has %d characters where 20 is the most", name, utf8.RuneCountInString(name)).
			Help("shorten the name").RootCause()
	}
}

func isPrefix(p c.Pass, _ eval.Value) eval.Truth {
	return eval.Is(p.Owner.Get("CustomDomainConfig").Absent())
}

func domainPrefix(p c.Pass, domain eval.Value) {
	resolved, stated := p.Stated(domain)
	text := fault.Text(resolved)
	if !stated || text == "" {
		return
	}
	words := strings.Split(text, "-")
	reserved := slices.IndexFunc(words, func(word string) bool { return word == "aws" || word == "amazon" || word == "cognito" })
	switch length, _ := c.Characters(resolved); {
	case !c.Whole(`[a-z0-9\x00]([a-z0-9\x00-]*[a-z0-9\x00])?`).MatchString(text):
		p.Refuse(domain, "has the prefix %s, which is not made of lowercase letters, digits and inner hyphens", domain).
			Help("write it in those, or add CustomDomainConfig for a domain of your own")
	case reserved >= 0:
		p.Refuse(domain, "has the reserved word %s in its prefix %s", words[reserved], domain).Help("take %s out of the prefix", words[reserved])
	case length > 63:
		p.Refuse(domain, "has a prefix of %d characters, where 63 is the most", length).Help("shorten it")
	}
}
