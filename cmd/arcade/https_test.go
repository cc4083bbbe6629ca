package main

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/acme"
)

const testDomain = "arcade.example"

var httpsLine = regexp.MustCompile(`msg="serving the web site" https=(\S+)`)

// authority stands in for an ACME server. It issues a certificate once the arcade has answered a TLS challenge.
type authority struct {
	*httptest.Server
	root *x509.Certificate
	key  ed25519.PrivateKey

	mu     sync.Mutex
	arcade string // the address that the domain stands for
	proven bool
	issued int
	leaf   []byte
}

func newAuthority(t *testing.T) *authority {
	public, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	root := &x509.Certificate{SerialNumber: big.NewInt(1), NotAfter: time.Now().Add(time.Hour), IsCA: true, BasicConstraintsValid: true}
	a := &authority{root: must(x509.ParseCertificate(must(x509.CreateCertificate(rand.Reader, root, root, public, key)))), key: key}
	a.Server = httptest.NewServer(a)
	t.Cleanup(a.Close)
	return a
}

func (a *authority) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.mu.Lock()
	defer a.mu.Unlock()
	answer := func(code int, json string) {
		status := map[bool]string{false: "pending", true: "valid"}[a.proven]
		w.WriteHeader(code)
		_, _ = io.WriteString(w, strings.NewReplacer("URL", "http://"+r.Host, "STATUS", status).Replace(json))
	}
	w.Header().Set("Replay-Nonce", rand.Text())
	w.Header().Set("Location", "http://"+r.Host+"/order")
	switch r.URL.Path {
	case "/":
		answer(http.StatusOK, `{"newNonce":"URL/nonce","newAccount":"URL/account","newOrder":"URL/new"}`)
	case "/account":
		answer(http.StatusCreated, `{}`)
	case "/new":
		answer(http.StatusCreated, `{"status":"pending","authorizations":["URL/authorization"],"finalize":"URL/finalize"}`)
	case "/challenge":
		// The certificate of a challenge is signed by nobody.
		if conn, err := tls.Dial("tcp", a.arcade, &tls.Config{ServerName: testDomain, NextProtos: []string{acme.ALPNProto}, InsecureSkipVerify: true}); err == nil {
			a.proven = slices.Contains(conn.ConnectionState().PeerCertificates[0].DNSNames, testDomain)
			_ = conn.Close()
		}
		answer(http.StatusOK, `{}`)
	case "/authorization":
		answer(http.StatusOK, `{"status":"STATUS","challenges":[{"type":"tls-alpn-01","url":"URL/challenge","token":"t"}]}`)
	case "/order":
		answer(http.StatusOK, `{"status":"ready","finalize":"URL/finalize"}`)
	case "/finalize":
		a.issue(r.Body)
		answer(http.StatusOK, `{"status":"STATUS","certificate":"URL/certificate"}`)
	case "/certificate":
		_ = pem.Encode(w, &pem.Block{Type: "CERTIFICATE", Bytes: a.leaf})
	}
}

func (a *authority) issue(signed io.Reader) {
	var message struct{ Payload, CSR string }
	_ = json.NewDecoder(signed).Decode(&message)
	_ = json.Unmarshal(must(base64.RawURLEncoding.DecodeString(message.Payload)), &message)
	request := must(x509.ParseCertificateRequest(must(base64.RawURLEncoding.DecodeString(message.CSR))))
	leaf := &x509.Certificate{SerialNumber: big.NewInt(2), DNSNames: request.DNSNames, NotBefore: time.Now(), NotAfter: time.Now().AddDate(0, 0, 90)}
	a.leaf = must(x509.CreateCertificate(rand.Reader, leaf, a.root, request.PublicKey, a.key))
	a.issued++
}

// get fetches a page as a browser that trusts the authority would, if every name stood for one address.
func (a *authority) get(t *testing.T, address, url string) (string, error) {
	roots := x509.NewCertPool()
	roots.AddCert(a.root)
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true,
		DialContext: func(context.Context, string, string) (net.Conn, error) { return net.Dial("tcp", address) },
	}
	defer transport.CloseIdleConnections()
	response, err := transport.RoundTrip(must(http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)))
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return fmt.Sprint(response.Proto, " ", response.StatusCode, " ", string(body)), err
}

func TestHTTPSGetsItsOwnCertificateAndKeepsIt(t *testing.T) {
	t.Parallel()
	ca := newAuthority(t)
	s := start(t, "--https", "127.0.0.1:0", "--http", "127.0.0.1:0", "--public-address", testDomain+":2222", "--acme-directory", ca.URL)
	address := httpsLine.FindStringSubmatch(s.Log())[1]
	ca.mu.Lock()
	ca.arcade = address
	ca.mu.Unlock()

	if page, err := ca.get(t, address, "https://"+testDomain+"/watch/nobody/events"); !strings.HasPrefix(page, "HTTP/2.0 200 event: ping") {
		t.Fatalf("got %q, %v", page, err)
	}
	if _, err := ca.get(t, address, "https://other.example/"); err == nil {
		t.Error("another name got a certificate")
	}
	_, port, _ := net.SplitHostPort(address)
	if page, err := ca.get(t, webLine.FindStringSubmatch(s.Log())[1], "http://"+testDomain+"/boards?lang=ko"); !strings.Contains(page, "https://"+testDomain+":"+port+"/boards?lang=ko") {
		t.Errorf("plain HTTP gives %q, %v", page, err)
	}

	s.Restart()
	page, err := ca.get(t, httpsLine.FindAllStringSubmatch(s.Log(), -1)[1][1], "https://"+testDomain+"/api/arcade")
	ca.mu.Lock()
	defer ca.mu.Unlock()
	if !strings.Contains(page, "ssh -p 2222 "+testDomain) || ca.issued != 1 {
		t.Errorf("after a restart: %q, %v, with %d certificates", page, err, ca.issued)
	}
}
