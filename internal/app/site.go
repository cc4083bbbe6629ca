package app

import (
	"cmp"
	"crypto/tls"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/time/rate"

	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/web"
)

// validateSite checks the flags that say where browsers find the arcade.
func (f *serveFlags) validateSite() error {
	if f.siteURL != "" {
		if u, err := url.Parse(f.siteURL); err != nil || !isWebURL(u) || strings.Trim(u.Path, "/") != "" || u.RawQuery+u.Fragment != "" {
			return errors.New("--site-url is the root of the site, such as https://arcade.example")
		}
	}
	if u, err := url.Parse(f.acmeDirectory); err != nil || !isWebURL(u) {
		return errors.New("--acme-directory is a URL, such as " + autocert.DefaultACMEDirectory)
	}
	if f.https != "" {
		return f.validateCertificate()
	}
	return nil
}

func (f *serveFlags) validateCertificate() error {
	host := hostOf(f.publicAddress)
	if _, notIP := netip.ParseAddr(host); notIP == nil || !strings.Contains(strings.Trim(host, "."), ".") {
		return errors.New("--https needs --public-address to be a domain name, such as arcade.example, to get a certificate for")
	}
	if f.data.dir == "" {
		return errors.New("--https needs --data, a folder to keep its certificate in")
	}
	return nil
}

func isWebURL(u *url.URL) bool {
	return (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil
}

// hostOf takes an address with or without a port.
func hostOf(address string) string {
	if host, _, err := net.SplitHostPort(address); err == nil {
		return host
	}
	return address
}

func isLocal(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// site works out the address that links to the site carry.
func (s settings) site(sockets listeners) arcade.Site {
	scheme, usualPort, listener := "https", "443", sockets.https
	if listener == nil {
		scheme, usualPort, listener = "http", "80", sockets.http
	}
	if listener == nil {
		return arcade.Site{}
	}
	if u, _ := url.Parse(s.siteURL); s.siteURL != "" {
		return arcade.Site{URL: u.Scheme + "://" + u.Host}
	}
	listensOn, port, _ := net.SplitHostPort(listener.Addr().String())
	host := cmp.Or(hostOf(s.publicAddress), listensOn)
	switch {
	case net.ParseIP(host).IsUnspecified():
		host = "localhost"
	case scheme == "http" && isLocal(listensOn) && !isLocal(host):
		scheme, port, usualPort = "https", "443", "443" // the public reaches loopback only through a proxy, taken to speak HTTPS
	}
	return arcade.Site{URL: scheme + "://" + strings.TrimSuffix(net.JoinHostPort(host, port), ":"+usualPort)}
}

// serveSite serves the site on whichever of its sockets there are.
func (s settings) serveSite(a *arcade.Arcade, sockets listeners, fingerprint string) io.Closer {
	site := web.NewServer(a, web.Config{Fingerprint: fingerprint, MaxPerIP: int(s.maxPerIP), Proxies: s.httpProxies})
	if sockets.https != nil {
		certificates := &autocert.Manager{
			Prompt:     autocert.AcceptTOS,
			HostPolicy: autocert.HostWhitelist(hostOf(s.publicAddress)),
			Cache:      autocert.DirCache(filepath.Join(s.data.dir, "certificates")),
			Client:     &acme.Client{DirectoryURL: s.acmeDirectory},
		}
		if sockets.http != nil {
			site.Handler = redirectToHTTPS(site.Handler, certificates, a.Site)
		}
		site.TLSConfig = logFailures(certificates.TLSConfig(), hostOf(s.publicAddress), s.log)
		serveHTTP(site, tls.NewListener(sockets.https, site.TLSConfig.Clone()), s.log)
		s.log.Info("serving the web site", "https", sockets.https.Addr().String(), "url", a.Site.URL)
	}
	if sockets.http != nil {
		serveHTTP(site, sockets.http, s.log)
		s.log.Info("serving the web site", "http", sockets.http.Addr().String(), "url", a.Site.URL)
	}
	return site
}

// redirectToHTTPS sends every plain HTTP request to HTTPS, except the certificate authority's challenges.
func redirectToHTTPS(site http.Handler, certificates *autocert.Manager, to arcade.Site) http.Handler {
	plain := certificates.HTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, to.URL+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusFound)
	}))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.TLS == nil {
			plain.ServeHTTP(w, r)
		} else {
			site.ServeHTTP(w, r)
		}
	})
}

// logFailures tells the owner why there is no certificate, at most once a minute. A browser is told nothing.
func logFailures(config *tls.Config, host string, log *slog.Logger) *tls.Config {
	get, seldom := config.GetCertificate, &rate.Sometimes{Interval: time.Minute}
	config.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := get(hello)
		if err != nil && strings.EqualFold(hello.ServerName, host) {
			seldom.Do(func() { log.Error("there is no certificate for --https", "host", host, "error", err) })
		}
		return certificate, err
	}
	return config
}
