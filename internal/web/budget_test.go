package web

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"time"

	"arcade.host/arcade/internal/budget"
)

func TestBrowsersShareABudgetWithSSH(t *testing.T) {
	f := newFixture(t)
	status := func(address string, patience time.Duration) int {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		r, w := httptest.NewRequestWithContext(ctx, http.MethodGet, "/api/records", nil), httptest.NewRecorder()
		r.RemoteAddr = address + ":1"
		f.handler.ServeHTTP(w, r)
		return w.Code
	}
	overSSH := f.Host.Budgets.Payer(netip.MustParseAddr("192.0.2.1"), f.join("mina").Account)
	overSSH.Spend(budget.Work, 1_000_000)
	if got := status("192.0.2.1", 100*time.Millisecond); got != http.StatusServiceUnavailable {
		t.Errorf("the address in debt got %d", got)
	}
	if got := status("192.0.2.2", time.Minute); got != http.StatusOK {
		t.Errorf("another address got %d", got)
	}
}
